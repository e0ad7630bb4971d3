version: 1
summary: The colours of the spectrum run through the letters.
kind: cycle
stagger: 0.22
parameters:
  period: {default: 3, unit: s, min: 1.2, help: How long one round of colours takes.}
tracks:
  color:
    - "#ff3b30"
    - {to: "#ff9500", in: period / 6}
    - {to: "#e0b400", in: period / 6}
    - {to: "#28b84c", in: period / 6}
    - {to: "#0a84ff", in: period / 6}
    - {to: "#af52de", in: period / 6}
    - {to: "#ff3b30", in: period / 6}
