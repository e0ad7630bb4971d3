import GlyphEffects
import GlyphExport
import GlyphHTML
import GlyphHeading
import GlyphMarkup
import GlyphPages
import GlyphSVGModel
import GlyphSettings
import GlyphSupport

/// Chooses the elements of a page, and works out the edits that animate them.
struct HeadingAnimator: Sendable {
    /// What is made of one page.
    struct Result {
        var edits: [Edit] = []
        var styles = SharedStyles()
        var headingCount = 0
        /// The indices of the rules that match some element.
        var matchingRules: Set<Int> = []
        var warnings: [Diagnostic] = []
    }

    /// An element's options: the index of its rule, if one matches, and its own attribute.
    private struct Options: Hashable {
        var rule: Int?
        var attribute: String?
    }

    /// All that a heading's markup depends on. The links of a menu are the same on every page.
    private struct Key: Hashable {
        let options: Options
        var parts: [PageText.Part]
        let surroundings: InPlaceText.Surroundings
        let isRightToLeft: Bool?
    }

    private let rules: ApplyRules
    private let job: Job
    private let requests = Memo<Options, RenderRequest>(byteLimit: 1 << 20) { _ in 0 }
    private let markups = Memo<Key, Warned<InPlaceText>?>(byteLimit: 16 << 20) { _ in 8192 }
    /// By a key whose words are stand-ins. It has `nil` if the markup depends on the words.
    private let patterns = Memo<Key, InPlaceText?>(byteLimit: 16 << 20) { _ in 8192 }

    init(_ rules: ApplyRules, job: Job) {
        self.rules = rules
        self.job = job
    }

    /// An element that cannot be animated is left as it is, with a warning.
    func animate(_ page: Page) throws(Diagnostic) -> Result {
        var result = Result()
        guard !rules.choosesNothing else { return result }
        var endOfAnimated = 0
        for (element, options) in try chosenElements(of: page, noting: &result.matchingRules) {
            let isNested = element.tag.lowerBound < endOfAnimated
            if isNested {
                // A selector such as `h1, h1 a` means the heading once.
                guard options.attribute != nil else { continue }
                result.warnings.append(
                    Diagnostic(
                        "the options of <\(element.name.printable)> are ignored, as it moves with an element around it",
                        at: page.location(of: element)))
                continue
            }
            var problems = DiagnosticList()
            problems.attempt {
                guard let (edits, markup) = try animate(element, in: page, with: options) else { return }
                result.edits += edits
                result.styles.add(markup.output.styles)
                result.headingCount += 1
                result.warnings += markup.warnings.map { $0.located(at: page.location(of: element)) }
                endOfAnimated = element.end
            }
            result.warnings += problems.diagnostics.map { problem in
                Diagnostic(
                    "<\(element.name.printable)> is left as it was: \(problem.message)", hint: problem.hint,
                    at: page.location(of: element))
            }
        }
        return result
    }

    /// In the order of the page.
    private func chosenElements(of page: Page, noting matchingRules: inout Set<Int>) throws(Diagnostic)
        -> [(SourceElement, Options)]
    {
        var chosen: [Int: Options] = [:]
        for (index, rule) in rules.rules.enumerated() {
            for element in try rule.selector.matches(in: page.document) {
                chosen[element.index] = Options(rule: index)
                matchingRules.insert(index)
            }
        }
        for element in page.document.elements {
            if element.optsOut {
                chosen[element.index] = nil
            } else if element[Page.swapAttribute] != nil, element.isInline {
                // Its own options are those of the swap. It chooses the block around it, unless something there is chosen.
                chosen[element.index] = nil
                let ancestors = element.lineage.dropFirst()
                guard !ancestors.contains(where: { chosen[$0.index] != nil }),
                    let block = ancestors.first(where: { !$0.isInline }), !block.optsOut
                else { continue }
                chosen[block.index] = Options()
            } else if let attribute = element[Page.optionsAttribute]
                ?? element[Page.swapAttribute].map({ _ in "" })
            {
                chosen[element.index, default: Options()].attribute = attribute
            }
        }
        return chosen.sorted { $0.key < $1.key }.map { (page.document.elements[$0.key], $0.value) }
    }

    /// `nil` if the options ask for no motion.
    private func animate(_ element: SourceElement, in page: Page, with options: Options) throws
        -> ([Edit], Warned<InPlaceText>)?
    {
        let request = try requests.value(for: options) {
            let own = try options.attribute.map(ApplyRules.settings(inAttribute:)) ?? []
            return try ApplyRules.request(
                own, defaults: options.rule.map { rules.rules[$0].settings } ?? rules.flags, job: job)
        }
        let text = try PageText(element, in: page)
        let key = Key(
            options: options, parts: text.parts, surroundings: text.surroundings,
            isRightToLeft: text.isRightToLeft
        )
        let markup =
            try markup(byPatternOf: key, request: request).map { Warned($0) }
            ?? markups.value(for: key) { try self.markup(for: key, request: request) }
        guard let markup else { return nil }
        return (try text.edits(inserting: markup.output), markup)
    }

    /// `nil` unless the markup is the same for any words. Two stand-ins are tried to find that out.
    private func markup(byPatternOf key: Key, request: RenderRequest) -> InPlaceText? {
        guard key.isRightToLeft == false, let pattern = WordPattern(key.parts) else { return nil }
        let (narrow, wide) = (WordPattern.standIns[0], WordPattern.standIns[1])
        func standingIn(_ standIn: String) -> Key {
            var other = key
            other.parts = pattern.parts(spelt: standIn)
            return other
        }
        func trial(_ standIn: String) -> InPlaceText? {
            (try? markup(for: standingIn(standIn), request: request)).flatMap {
                $0.warnings.isEmpty ? $0.output : nil
            }
        }
        let model = patterns.value(for: standingIn(narrow)) {
            guard let first = trial(narrow),
                let widened = first.replacing(
                    narrow, with: { pattern.words[$0, default: []].map { _ in wide } }),
                trial(wide)?.isSame(as: widened) == true
            else { return nil }
            return first
        }
        return model?.replacing(narrow) { pattern.words[$0, default: []] }
    }

    private func markup(for key: Key, request: RenderRequest) throws -> Warned<InPlaceText>? {
        var phrases: [Phrase] = []
        var spans: [InPlaceText.Span] = []
        for part in key.parts {
            switch part {
            case .text(let text, let span):
                phrases.append(Phrase(text))
                spans.append(span)
            case .swap(let alternatives, let options, let span):
                let own = try self.request(ofSwap: options).heading
                let swap = Swap(alternatives.map { Phrase($0) }, effect: own.effect)
                phrases.append(
                    own.style.color.map { swap.color($0, dark: own.style.darkColor) } ?? swap.phrase)
                spans += Array(repeating: span, count: try swap.drawnCount())
            }
        }
        // The planner takes the direction from the first letter, which a mark then stands before.
        if let isRightToLeft = key.isRightToLeft, let first = spans.first {
            phrases.insert(Phrase(String(InPlaceText.directionMarks[isRightToLeft ? 1 : 0])), at: 0)
            spans.insert(first, at: 0)
        }
        var request = request
        request.show(Phrase(.group(phrases)))
        if request.heading.effect.definition.kind == .change {
            throw Diagnostic(
                "\(request.heading.effect.name) changes one text into another",
                hint: "give it to a span that has \(Page.swapAttribute)")
        }
        guard request.heading.hasMotion else { return nil }
        let rendering = try job.renderer.render(request.heading, as: request.export)
        let markup = try rendering.output.inPlaceText(
            as: request.export, spans: spans, in: key.surroundings)
        return Warned(markup.output, warnings: rendering.warnings + markup.warnings)
    }

    private func request(ofSwap options: String?) throws -> RenderRequest {
        let own = try options.map(ApplyRules.settings(inAttribute:)) ?? []
        let usual = Setting("effect", .arguments([Effect.transition().name]))
        let allowed = ["effect", "color", "dark-color"]
        if let general = own.first(where: { !allowed.contains($0.name) && Option.named($0.name) != nil }) {
            throw Diagnostic(
                "a swap takes only colours, an effect and its parameters, and not \(general.name)",
                hint: "style the span in the page, or give the option to the heading")
        }
        return try RenderRequest(own, defaults: [usual], catalog: job.catalog)
    }
}
