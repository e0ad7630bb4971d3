import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// What the pictures of one page do to each other. Their ids, keyframes and styles all belong to the page.
extension Rule {
    static let pageRules = [idClash, keyframesClash, styleLeak]

    private static let hintForClash = "give it a name that is unique to this picture"

    private static let idClash = Rule(
        "id-clash", .error,
        why:
            "A reference reaches the first element of the page with its id, even if its own picture has one. If the two are the same and can be drawn, that is fine."
    ) { model, report in
        guard model.markup.isPage else { return }
        let holders = model.elements.compactMap { element in
            element["id"].map { (ScopedName($0, at: element.offset, in: model), element) }
        }
        let firstHolders = Dictionary(holders) { earlier, _ in earlier }
        func check(_ id: String, usedBy user: SourceElement, isTarget: Bool) {
            guard let own = firstHolders[ScopedName(id, at: user.offset, in: model)],
                let first = model.elementsByID[id],
                model.root(at: first.offset) !== model.root(at: own.offset)
            else { return }
            if !isTarget, canStandIn(first, for: own, in: model) { return }
            report(
                at: own.offset,
                "an earlier <\(first.name)> of the page has the id \(id.quoted) too, so this picture gets that one",
                hint: hintForClash)
        }
        for reference in model.references {
            guard let id = reference.address.fragmentID else { continue }
            for owner in reference.owners { check(id, usedBy: owner, isTarget: owner.isSMILAnimation) }
        }
        for animation in model.smilAnimations {
            for id in animation.awaitedIDs { check(id, usedBy: animation.element, isTarget: false) }
        }
    }

    /// A gradient, mask or the like paints nothing from within a picture that is not displayed. A `<use>` still finds its original there.
    private static func canStandIn(_ first: SourceElement, for own: SourceElement, in model: SVGModel) -> Bool
    {
        guard first.isAlike(own) else { return false }
        let isPaint = ["linearGradient", "radialGradient", "pattern", "mask", "clipPath", "filter", "marker"]
            .contains(first.name)
        return !isPaint
            || !first.lineage.contains { model.cascade.value("display", on: $0)?.first?.keyword == "none" }
    }

    private static let keyframesClash = Rule(
        "keyframes-clash", .error,
        why: "Of all the @keyframes of one name in a page, the last one plays everywhere."
    ) { model, report in
        guard model.markup.isPage else { return }
        let rules = model.sheet.keyframes.flatMap { name, rules in
            rules.map { (ScopedName(name, at: $0.offset, in: model), $0) }
        }
        let lastRules = Dictionary(rules) { _, later in later }
        var comparedOffsets = Set<Int>()
        for animation in model.cssAnimations {
            guard let winner = animation.keyframes,
                let own = lastRules[ScopedName(animation.name, at: animation.element.offset, in: model)],
                model.root(at: winner.offset) !== model.root(at: own.offset),
                comparedOffsets.insert(own.offset).inserted,
                own.content != winner.content
            else { continue }
            report(
                at: own.offset,
                "later keyframes of the page are called \(animation.name.quoted) too, so this picture plays those",
                hint: hintForClash)
        }
    }

    private static let styleLeak = Rule(
        "style-leak", .warning,
        why: "A <style> in one picture styles the whole page. A rule that each picture has alike is fine."
    ) { model, report in
        guard model.markup.isPage else { return }
        let contents = Dictionary(
            uniqueKeysWithValues: model.sheet.rules.map { (ObjectIdentifier($0), $0.content) })
        func name(of rule: StyleRule, at offset: Int) -> ScopedName {
            ScopedName(contents[ObjectIdentifier(rule)] ?? "", at: offset, in: model)
        }
        let ownRules = Set(model.sheet.rules.map { name(of: $0, at: $0.offset) })
        for (element, matches) in zip(model.markup.elements, model.cascade.matches) {
            let picture = model.root(at: element.offset)
            for rule in matches.map(\.rule) {
                guard let home = model.root(at: rule.offset), home !== picture else { continue }
                // Variables are often put on the page's root, and less motion harms nobody.
                if rule.declarations.allSatisfy(\.isCustomProperty) || rule.condition.isOnlyForReducedMotion {
                    continue
                }
                // What bears a name that only this picture has, such as its pause button, is meant to be reached.
                if picture == nil, rule.selectors?.allSatisfy(isScoped) == true { continue }
                if ownRules.contains(name(of: rule, at: element.offset)) { continue }
                let place = picture == nil ? "the page" : "another picture"
                report(
                    at: rule.offset,
                    "\(rule.prelude.spelling.quoted) also styles a <\(element.name)> of \(place)",
                    hint: "start the selector with an id of this picture")
            }
        }
    }
}

/// A name within one picture of a page.
private struct ScopedName: Hashable {
    let name: String
    let rootIndex: Int?

    init(_ name: String, at offset: Int, in model: SVGModel) {
        self.name = name
        rootIndex = model.root(at: offset)?.index
    }
}

extension SourceElement {
    /// Whether the two say the same, however they are spelt.
    fileprivate func isAlike(_ other: SourceElement) -> Bool {
        func settings(of element: SourceElement) -> Set<[String]> {
            Set(element.attributes.map { [$0.name, $0.value.trimmed] })
        }
        return name == other.name && text.trimmedText == other.text.trimmedText
            && settings(of: self) == settings(of: other)
            && children.elementsEqual(other.children) { $0.isAlike($1) }
    }
}

extension [Declaration] {
    /// What they say, whatever their white space.
    fileprivate var content: String { map { "\($0.name):\($0.value.words.spelling)" }.joined(separator: ";") }
}

extension Keyframes {
    /// An end that only says what holds anyway is left out.
    fileprivate var content: [String] {
        frames.filter {
            !($0.times.allSatisfy([0, 1].contains) && $0.declarations.allSatisfy(\.hasRestingValue))
        }.map { "\($0.times)\($0.declarations.content)" }
    }
}

extension StyleRule {
    fileprivate var content: String { "\(prelude.spelling){\(declarations.content)}" }
}
