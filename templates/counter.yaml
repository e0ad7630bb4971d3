version: 1
summary: A rolling number over a small caption.
design: default
background: "#f2f2f7"
dark-background: "#1c1c1e"
corner-radius: 18
padding: 22
rows:
  - {text: ["1,298", "1,299", "1,300"], effect: roll, size: 56, weight: 700, color: "#1c1c1e", dark-color: white}
  - {text: stars and counting, effect: none, size: 17, weight: 500, color: "#6e6e73", dark-color: "#aeaeb2"}
