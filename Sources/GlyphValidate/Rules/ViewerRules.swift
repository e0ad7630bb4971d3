import GlyphMarkup
import GlyphSupport

/// What plays, but harms or fails some viewers.
extension Rule {
    static let viewers = [reducedMotion, ineffectiveStop, accessibleName, flashing, outsideViewBox]

    private static let reducedMotion = Rule(
        "reduced-motion", .warning,
        why:
            "Motion makes some people ill, and they ask for less with prefers-reduced-motion. An occasional instant swap is not motion."
    ) { document, report in
        let (css, smil) = document.motionUnderReduction
        for animation in css {
            report(
                at: animation.source.offset,
                "\(animation.name.quoted) keeps moving for viewers who prefer reduced motion",
                hint: "declare it inside @media (prefers-reduced-motion: no-preference)")
        }
        guard let first = smil.first else { return }
        report(
            at: first.element.offset,
            (smil.count == 1 ? "this animation keeps" : "this and \(smil.count - 1) more animations keep")
                + " moving for viewers who prefer reduced motion",
            hint: "under that query, hide what moves with display: none, and show a still copy")
    }

    private static let ineffectiveStop = Rule(
        "reduced-motion-ineffective", .warning,
        why: "A rule meant to stop motion does nothing if it loses the cascade, or if the motion is SMIL."
    ) { document, report in
        func stops(on element: SourceElement) -> [Declaration] {
            document.cascade.matches[element.index].filter(\.rule.condition.isOnlyForReducedMotion).flatMap(
                \.rule.declarations
            ).filter(\.isAboutAnimation)
        }
        let (css, smil) = document.motionUnderReduction
        for animation in css {
            for stop in stops(on: animation.element) where stop !== animation.source {
                guard
                    document.cascade.winner(
                        stop.name == "animation" ? "animation-name" : stop.name, shorthand: "animation",
                        on: animation.element, in: .reduced) !== stop
                else { continue }
                report(
                    at: stop.offset,
                    "this loses to a stronger or later rule, so \(animation.name.quoted) keeps moving",
                    hint: "add !important")
            }
        }
        for animation in smil {
            for stop in (animation.target.map(stops) ?? []) + stops(on: animation.element) {
                report(
                    at: stop.offset, "\(stop.name) does not touch SMIL, which keeps moving",
                    hint: "hide what moves with display: none, and show a still copy")
            }
        }
    }

    private static let accessibleName = Rule(
        "no-accessible-name", .warning,
        why: "Without a name, a screen reader says nothing of the picture, or spells it out letter by letter."
    ) { document, report in
        guard let root = document.root, root["aria-hidden"] != "true",
            !["presentation", "none"].contains(root["role"])
        else { return }
        let hasName =
            root.children.contains { $0.name == "title" && !$0.text.isEmpty }
            || root["aria-label"]?.trimmed.isEmpty == false
            || Vocabulary.words(root["aria-labelledby"] ?? "").contains {
                document.ids[$0] != nil || document.destination == .inline
            }
        if !hasName {
            report(
                at: root.offset, "the picture has no name for screen readers",
                hint: #"add a <title> and role="img", or aria-hidden="true""#)
        }
    }

    private static let flashing = Rule(
        "flashing", .warning, why: "More than three flashes in a second can cause seizures (WCAG 2.3.1)."
    ) { document, report in
        func check(_ change: Change, on element: SourceElement?, at offset: Int) {
            let rate = change.flashRate(
                base: element.flatMap { document.cascade.value(change.property, on: $0) }?.spelling)
            if rate > 3 {
                report(
                    at: offset, "\(change.property) flashes about \(rate.decimal(places: 0)) times a second",
                    hint: "slow it to three or fewer, or lower the contrast")
            }
        }
        for animation in document.animations.uniqued(by: \.signature) {
            for change in animation.changes(within: document.budget) {
                check(change, on: animation.element, at: animation.source.offset)
            }
        }
        for animation in document.smil where !animation.isTransform {
            if let change = animation.change {
                check(change, on: animation.target, at: animation.element.offset)
            }
        }
    }

    private static let outsideViewBox = Rule(
        "outside-view-box", .warning,
        why: "Text or a glyph's path that moves out of the viewBox while it is opaque is cut off."
    ) { document, report in
        let (message, hint) = (
            "this moves lettering out of the viewBox, where it is cut off",
            "enlarge the viewBox, or move it less"
        )
        guard !document.budget.isSpent else { return }
        let lettering = document.lettering
        for (keyframes, users) in document.usedKeyframes {
            for frame in keyframes.frames.prefix(64) {
                guard let declaration = frame["transform"] ?? frame["translate"] else { continue }
                let isOpaque = frame["opacity"]?.value.words.first.map { $0.number > 0.5 } ?? false
                let leaves = users.contains { user in
                    let pose =
                        (try? document.cascade.resolve(declaration.value, on: user.element, in: .usual))
                        .flatMap { value in
                            guard declaration.name == "translate" else { return Matrix(list: value) }
                            let shift = Matrix(list: [
                                Token(kind: .function, offset: 0, text: "translate", children: value)
                            ])
                            return shift.flatMap { shift in
                                lettering.transform(of: user.element).map { shift * $0 }
                            }
                        }
                    return pose.map { lettering.leavesView(user.element, posed: $0, isOpaque: isOpaque) }
                        ?? false
                }
                if leaves { report(at: declaration.offset, message, hint: hint) }
            }
        }
        for animation in document.smil {
            guard let target = animation.target, ["g", "text", "path", "use"].contains(target.name),
                let rest = lettering.transform(of: target)
            else { continue }
            var poses = Set(animation.givenValues.prefix(64)).compactMap(\.numberList).compactMap {
                numbers -> Matrix? in
                if animation.isTransform {
                    return Matrix(animation.transformType, numbers).map {
                        animation.isAdditive ? rest * $0 : $0
                    }
                }
                guard let name = animation.attributeName, ["x", "y", "dx", "dy"].contains(name),
                    numbers.count == 1,
                    target.name == "text"
                else { return nil }
                let shift = numbers[0] - (animation.isAdditive ? 0 : target[name]?.numberList?.first ?? 0)
                return rest * (name.hasSuffix("x") ? Matrix(e: shift) : Matrix(f: shift))
            }
            if animation.isMotion, let box = animation.element["path"].flatMap({ Box(pathData: $0) }) {
                let (xs, ys) = ([box.x.lowerBound, box.x.upperBound], [box.y.lowerBound, box.y.upperBound])
                // The path reaches each side of its box somewhere, and the other coordinate is given the benefit of the doubt.
                poses +=
                    (xs.map { Matrix(e: $0, f: 0.0.clamped(to: box.y)) }
                    + ys.map { Matrix(e: 0.0.clamped(to: box.x), f: $0) }).map { $0 * rest }
            }
            if poses.contains(where: { lettering.leavesView(target, posed: $0) }) {
                report(at: animation.element.offset, message, hint: hint)
            }
        }
    }
}
