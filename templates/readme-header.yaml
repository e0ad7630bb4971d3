version: 1
summary: A title and a tagline over a rolling lower edge, for the top of a README.
design: default
canvas: 840x240
background: "linear-gradient(to right, #4f46e5, #9333ea 55%, #db2777)"
wavy-edge: bottom
row-spacing: 2
rows:
  - {text: Glyphcast, effect: reveal, size: 64, weight: 800, letter-spacing: -1.5, color: white}
  - {text: Headings that move with no script, effect: wipe, delay: 0.5, size: 21, weight: 500, color: "#f5e9ff"}
