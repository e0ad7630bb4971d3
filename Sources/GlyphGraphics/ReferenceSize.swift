/// The font size, in px, of a heading that is given none. Default lengths and tolerances are stated for this size.
package let referenceFontSize = 34.0
