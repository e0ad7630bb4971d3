version: 1
summary: A headline that rises over a subtitle that comes into focus.
design: default
background: "linear-gradient(135deg, #0f172a, #312e81)"
decoration: dots
corner-radius: 20
padding: 36
rows:
  - {text: Ship it today, effect: rise, size: 54, weight: 800, letter-spacing: -1, color: "linear-gradient(to right, #fff, #a5b4fc)"}
  - {text: No script. No request., effect: focus, size: 20, weight: 500, color: "#c7d2fe"}
