version: 1
summary: A band with a rolling upper edge and no need of text, for the end of a README.
effect: fade
design: default
size: 22
weight: 600
color: white
canvas: 840x100
background: "linear-gradient(to right, #4f46e5, #9333ea 55%, #db2777)"
wavy-edge: top
