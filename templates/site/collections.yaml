
  # Each post's own heading, as real text in the page's font. Place it in a layout with
  # %HEADING%
  title:
    each: "%PAGES%"
    text: "{{title|}}"
    effect: rise
    format: html-text
    tag: h1

  # Each post's picture for link previews. Name it in a layout's <head> with
  # %CARD%
  card:
    each: "%PAGES%"
    text: "{{title|}}"
    kit: social
    color: white
    background: "linear-gradient(135deg, #0a2540, #007aff)"
