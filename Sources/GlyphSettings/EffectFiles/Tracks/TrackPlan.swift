import GlyphEffects
import GlyphGraphics
import GlyphHeading
import GlyphMotion
import GlyphSupport

/// A track as an effect file spells it. Its numbers are formulas, which may depend on parameters.
struct TrackPlan: Sendable {
    /// One segment of the track.
    enum Step {
        case hold(Formula)
        case eased(to: Formula, in: Formula, Ease)
        /// With no time, it lasts until the spring has settled.
        case spring(to: Formula, in: Formula?, SpringPlan)
    }

    /// One colour of a colour track.
    enum PaletteEntry: Equatable {
        /// The text's own colour.
        case base
        case parameter(name: String)
        case css(String)

        /// How a file spells ``base``, and the text's own place on an axis.
        static let baseName = "base"
    }

    let subject: TrackSubject
    let location: SourceLocation
    /// `nil` if the track starts at rest.
    let start: Formula?
    let steps: [Step]
    /// The colours of a colour track, in order. The values of such a track are indices into this.
    let palette: [PaletteEntry]
    /// One for each number whose unit may not do what was meant.
    let warnings: [Diagnostic]

    /// The track of one unit of the text.
    ///
    /// - Parameter place: Gives the font size, and the box that a percentage is a share of.
    func track(at place: Choreography.Place, lookUp: Formula.LookUp) -> Track {
        let scale = lengthScale(at: place)
        let rest = subject.aspect?.rest ?? lookUp(PaletteEntry.baseName).value
        let firstValue = start?.value(lookUp, lengthScale: scale) ?? rest
        let segments = steps.map { $0.segment(lookUp, lengthScale: scale) }
        return Track(from: firstValue) {
            for segment in segments { segment }
        }
    }

    private func lengthScale(at place: Choreography.Place) -> Formula.LengthScale {
        let sizeRatio = place.fontSize / referenceFontSize
        switch subject.aspect {
        case .x: return Formula.LengthScale(sizeRatio: sizeRatio, fullLength: place.width)
        case .y: return Formula.LengthScale(sizeRatio: sizeRatio, fullLength: place.height)
        case .blur: return Formula.LengthScale(sizeRatio: sizeRatio)
        default: return Formula.LengthScale()
        }
    }
}

extension TrackPlan.Step {
    fileprivate func segment(_ lookUp: Formula.LookUp, lengthScale: Formula.LengthScale) -> Segment {
        switch self {
        case .hold(let time):
            return Hold(for: time.value(lookUp)).segment
        case .eased(let target, let time, let ease):
            return ease.segment(to: target.value(lookUp, lengthScale: lengthScale), in: time.value(lookUp))
        case .spring(let target, let time, let plan):
            let value = target.value(lookUp, lengthScale: lengthScale)
            let spring = plan.spring(lookUp)
            let duration = time?.value(lookUp) ?? spring.settlingTime
            return Sprung(to: value, in: duration, spring).segment
        }
    }
}
