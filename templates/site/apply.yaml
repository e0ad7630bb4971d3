# yaml-language-server: $schema=glyphcast.schema.json
version: 1

# `glyphcast apply` animates the headings in this folder, where they stand. %WHEN%
pages: %PAGES%

# Each rule has a CSS selector, and any options of `glyphcast render`. `glyphcast effects` lists the effects.
apply:
  - select: "%HEADINGS%"
    effect: rise

# For a link preview of each page, take the # off these lines and give the site's address.
# cards:
#   base-url: https://example.com/
#   template: hero
