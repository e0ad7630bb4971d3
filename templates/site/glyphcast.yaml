# yaml-language-server: $schema=glyphcast.schema.json
#
# Run `glyphcast build` beside this file. Keys are the options of `glyphcast render`.
version: 1

# Where the files go, relative to this one.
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
