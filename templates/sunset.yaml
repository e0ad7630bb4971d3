version: 1
summary: Heavy white letters that hop on orange and pink.
text: Boing!
effect: bounce
design: rounded
size: 51
weight: 900
color: white
background: "linear-gradient(to bottom right, #FF9500, #FF2D55)"
