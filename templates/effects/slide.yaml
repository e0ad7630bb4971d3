version: 1
summary: Each text slides up behind an edge, as the next slides in from below.
kind: change
unit: line
mask: line
stagger: 0.08
overlap: 1
parameters:
  duration: {default: 0.7, unit: s, min: 0.35, help: How long a line takes to slide.}
exit:
  y: [0, {to: -100%, in: duration, ease: [0.7, 0, 0.2, 1]}]
enter:
  y: [100%, {to: 0, in: duration, ease: [0.7, 0, 0.2, 1]}]
