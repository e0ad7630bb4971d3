version: 1
summary: Heavy white letters that hop on orange and pink.
text: Boing!
effect: bounce
height: 14
design: rounded
size: 51
weight: 900
color: white
shadow: "0 5 8 #8a0f3555"
background: "linear-gradient(to bottom right, #FF9500, #FF2D55)"
corner-radius: 20
