/// An XML element as a value. libxml2 turns a tree of these into a document, and does all escaping.
package struct Element: Sendable {
    package typealias Attribute = (name: String, value: String)

    package var name: String
    /// In the order in which they are written.
    package var attributes: [Attribute]
    /// Character data, which comes before any children.
    package var text: String?
    package var children: [Element]

    /// An attribute whose value is `nil` is left out.
    package init(
        _ name: String, _ attributes: KeyValuePairs<String, String?> = [:], text: String? = nil,
        children: [Element] = []
    ) {
        self.name = name
        self.attributes = attributes.compactMap { name, value in value.map { (name, $0) } }
        self.text = text
        self.children = children
    }

    /// Character data among the children of an element.
    package static func text(_ text: String) -> Element { Element("", text: text) }

    /// Elements that follow each other, with none around them.
    package static func fragment(_ elements: [Element]) -> Element { Element("", children: elements) }

    /// A fragment of this element, and of the next if there is one.
    package func followed(by next: Element?) -> Element { .fragment([self] + [next].compactMap { $0 }) }

    package subscript(attribute: String) -> String? {
        get { attributes.first { $0.name == attribute }?.value }
        set {
            attributes.removeAll { $0.name == attribute }
            if let newValue { attributes.append((attribute, newValue)) }
        }
    }

    package mutating func addClass(_ name: String) {
        self["class"] = self["class"].map { "\($0) \(name)" } ?? name
    }

    /// Calls `body` with every attribute value and text in the tree.
    package mutating func updateStrings(_ body: (inout String) -> Void) {
        for index in attributes.indices { body(&attributes[index].value) }
        if var string = text.take() {
            body(&string)
            text = string
        }
        for index in children.indices { children[index].updateStrings(body) }
    }
}
