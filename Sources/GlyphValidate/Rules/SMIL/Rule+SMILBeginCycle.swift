import GlyphSVGModel

extension Rule {
    static let smilBeginCycle = Rule(
        "smil-begin-cycle", .error, why: "Animations that only wait for each other never start."
    ) { model, report in
        // A script can start any animation.
        guard let first = offsetsOfStuckAnimations(in: model).min(), !model.hasScript else { return }
        report(
            at: first, "this animation waits for one that never starts, so nothing plays",
            hint: "add \"0s;\" to the begin of the first in the chain")
    }

    /// Follows the chains from each animation that can start by itself.
    /// Those that no chain reaches are stuck.
    private static func offsetsOfStuckAnimations(in model: SVGModel) -> Set<Int> {
        var waitersByID: [String: [SMILAnimation]] = [:]
        var stuckOffsets = Set<Int>()
        var started: [SMILAnimation] = []
        guard model.smilAnimations.contains(where: \.isAwaited) else { return [] }
        // A link to an animation starts it.
        let linkedIDs = Set(model.elements.filter { $0.name == "a" }.compactMap { $0.href?.fragmentID })
        for animation in model.smilAnimations {
            let awaitedIDs = animation.begins.compactMap { awaitedAnimationID($0.condition, in: model) }
            let onlyWaits = !awaitedIDs.isEmpty && awaitedIDs.count == animation.begins.count
            if onlyWaits, !linkedIDs.contains(animation.element["id"] ?? "") {
                stuckOffsets.insert(animation.element.offset)
            } else {
                started.append(animation)
            }
            for id in awaitedIDs { waitersByID[id, default: []].append(animation) }
        }
        while let animation = started.popLast() {
            guard let id = animation.element["id"], let waiters = waitersByID.removeValue(forKey: id) else {
                continue
            }
            for waiter in waiters where stuckOffsets.contains(waiter.element.offset) {
                stuckOffsets.remove(waiter.element.offset)
                started.append(waiter)
            }
        }
        return stuckOffsets
    }

    private static func awaitedAnimationID(_ condition: TimeCondition, in model: SVGModel) -> String? {
        guard case .syncbase(let id, _) = condition, let base = model.elementsByID[id] else { return nil }
        return base.isSMILAnimation ? id : nil
    }
}
