import GlyphMotion
import GlyphScene

/// How a unit, or one layer of it, comes and goes in a change. Each curve starts as the change does.
///
/// A property with no curve stays at rest. With no curve for opacity, the unit comes or goes at once.
struct EnterExitCurves {
    var entering: [Property: Curve] = [:]
    var leaving: [Property: Curve] = [:]
    /// Whether it shows while its text stands finished, and not only during the changes.
    var showsAtRest = true

    func delayed(entering enteringDelay: Double, leaving leavingDelay: Double) -> EnterExitCurves {
        EnterExitCurves(
            entering: entering.mapValues { $0.delayed(by: enteringDelay) },
            leaving: leaving.mapValues { $0.delayed(by: leavingDelay) }, showsAtRest: showsAtRest)
    }
}
