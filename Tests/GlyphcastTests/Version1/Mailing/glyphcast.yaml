version: 1
output: out
defaults: {effect: none, size: 9, base-url: "https://example.com/m"}
headings:
  plain: {text: Welcome, formats: [svg, png]}
  w: {each: people.csv, text: "Hi {{name}}", kit: email, link: "https://example.com/?t={{code}}"}
