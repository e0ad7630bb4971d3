version: 1
summary: A round badge, whose ring of words turns about a middle that stands still.
design: default
color: "#1c1917"
background: "#fde047"
corner-radius: 1000
padding: 10
rows:
  - {text: FRESH EVERY DAY • MADE BY HAND •, effect: spin, curve: 360, size: 20, weight: 700, letter-spacing: 2}
  - {text: New, effect: none, design: serif, italic: true, size: 44, weight: 800}
