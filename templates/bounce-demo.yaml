version: 1
summary: A hopping title over a quicker subtitle, on a rounded card.
effect: bounce
color: white
background: "linear-gradient(to bottom right, #FF9500, #FF2D55)"
corner-radius: 24
padding: 36
row-spacing: 56
rows:
  - {text: Boing!, size: 51, weight: 900}
  - {text: Hop in sequence, size: 22, weight: 700, stagger: 0.05}
