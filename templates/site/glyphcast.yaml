
# The rest is for named headings, which `glyphcast build` writes as files for you to place.
# They go here, relative to this file.
output: %OUTPUT%
%DATA%
# What every heading starts from, such as `font: Inter`. `glyphcast templates` lists ready-made looks.
defaults: {}

headings:
  # This writes welcome.svg, for an <img>, and welcome.html, to place inline.
  welcome:
    text: Welcome
    effect: wave
    size: 48
    # A colour needs quotes, since # starts a comment.
    color: "#007aff"
    formats: [svg, html]

  # Several texts are the steps of a change.
  status:
    text: [Draft, Live]
    effect: transition
    size: 48
