import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let outsideViewBox = Rule(
        "outside-view-box", .warning,
        why: "Text or a glyph's path that moves out of the viewBox while it is opaque is cut off."
    ) { model, report in
        guard !model.budget.isSpent else { return }
        let check = ViewBoxCheck(model: model, lettering: Lettering(model))
        for offset in check.offendingKeyframeOffsets() + check.offendingSMILOffsets() {
            report(
                at: offset, "this moves lettering out of the viewBox, where it is cut off",
                hint: "enlarge the viewBox, or move it less")
        }
    }
}

/// Puts each animated element in each of its poses, and sees whether its lettering leaves the view.
private struct ViewBoxCheck {
    /// How many keyframes or values of one animation are tried.
    private static let maxPoses = 64
    /// A keyframe with more opacity than this is plainly visible.
    private static let faintOpacity = 0.5

    let model: SVGModel
    let lettering: Lettering

    // MARK: CSS

    func offendingKeyframeOffsets() -> [Int] {
        var offsets: [Int] = []
        for use in model.usedKeyframes {
            for frame in use.keyframes.frames.prefix(Self.maxPoses) {
                guard let declaration = frame["transform"] ?? frame["translate"] else { continue }
                let isOpaque = Self.isOpaque(frame)
                let leavesView = use.elements.contains { element in
                    guard let pose = pose(of: element, under: declaration) else { return false }
                    return lettering.leavesView(element, posed: pose, isOpaque: isOpaque)
                }
                if leavesView { offsets.append(declaration.offset) }
            }
        }
        return offsets
    }

    private static func isOpaque(_ frame: Keyframes.Frame) -> Bool {
        guard let opacity = frame["opacity"]?.value.words.first else { return false }
        return opacity.number > faintOpacity
    }

    /// `transform` replaces the element's own transform, and `translate` adds to it.
    private func pose(of element: SourceElement, under declaration: Declaration) -> Transform? {
        guard let value = try? model.cascade.resolve(declaration.value, on: element, in: .usual) else {
            return nil
        }
        if declaration.name == "transform" { return Transform(list: value) }
        let function = Token(.function, "translate", children: value)
        guard let shift = Transform(list: [function]), let rest = lettering.transform(of: element) else {
            return nil
        }
        return shift * rest
    }

    // MARK: SMIL

    func offendingSMILOffsets() -> [Int] {
        model.smilAnimations.filter(leavesView).map(\.element.offset)
    }

    private func leavesView(_ animation: SMILAnimation) -> Bool {
        guard let target = animation.target, ["g", "text", "path", "use"].contains(target.name) else {
            return false
        }
        guard let rest = lettering.transform(of: target) else { return false }
        let values = Set(animation.givenValues.prefix(Self.maxPoses)).compactMap(\.numberList)
        var poses = values.compactMap { Self.pose(of: target, at: $0, in: animation, rest: rest) }
        poses += Self.furthestShifts(alongPathOf: animation).map { $0 * rest }
        return poses.contains { lettering.leavesView(target, posed: $0) }
    }

    /// The target's transform when the animation has the value `numbers`.
    private static func pose(
        of target: SourceElement, at numbers: [Double], in animation: SMILAnimation, rest: Transform
    ) -> Transform? {
        if animation.isTransform {
            guard let transform = Transform(function: animation.transformType, arguments: numbers) else {
                return nil
            }
            return animation.isAdditive ? rest * transform : transform
        }
        // To animate the position of a whole text is the same as to translate it.
        guard target.name == "text", numbers.count == 1 else { return nil }
        guard let name = animation.attributeName, ["x", "y", "dx", "dy"].contains(name) else { return nil }
        let restingValue = target[name]?.numberList?.first ?? 0
        let distance = animation.isAdditive ? numbers[0] : numbers[0] - restingValue
        let shift = name.hasSuffix("x") ? Point(distance, 0) : Point(0, distance)
        return rest * .translation(shift)
    }

    /// A shift to each side of the bounds of an `animateMotion`'s path.
    ///
    /// The path touches every side, but it is not known where,
    /// so the other coordinate is taken as near 0 as it can be.
    private static func furthestShifts(alongPathOf animation: SMILAnimation) -> [Transform] {
        guard animation.isMotion, let path = animation.element["path"], let bounds = Rect(pathData: path)
        else {
            return []
        }
        let nearestX = 0.0.clamped(to: bounds.xRange)
        let nearestY = 0.0.clamped(to: bounds.yRange)
        return [
            .translation(Point(bounds.minX, nearestY)),
            .translation(Point(bounds.maxX, nearestY)),
            .translation(Point(nearestX, bounds.minY)),
            .translation(Point(nearestX, bounds.maxY)),
        ]
    }
}
