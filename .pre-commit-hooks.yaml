- id: glyphcast-validate
  name: glyphcast validate
  description: Finds what keeps an animated SVG from playing. It needs glyphcast on the PATH.
  entry: glyphcast validate
  language: system
  files: (?i)\.svgz?$
