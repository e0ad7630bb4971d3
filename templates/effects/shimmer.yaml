version: 1
summary: A band of light sweeps across the letters.
kind: loop
stagger: 0.05
pause: 1
parameters:
  highlight: {default: "#9fe8ff", unit: color, help: The colour of the light.}
tracks:
  color: [base, {to: highlight, in: 0.22, ease: ease-in-out}, {to: base, in: 0.4, ease: ease-in-out}]
