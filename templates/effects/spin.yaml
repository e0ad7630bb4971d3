version: 1
summary: The text turns steadily round, as on a badge with a curve of 360.
kind: loop
unit: block
pause: 0
parameters:
  period: {default: 12, unit: s, min: 1, help: How long one turn takes.}
tracks:
  rotation: [0, {to: 360, in: period}]
