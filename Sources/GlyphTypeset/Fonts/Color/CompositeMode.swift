import GlyphGraphics

/// How a COLRv1 paint combines a source with a backdrop.
enum CompositeMode {
    /// Porter and Duff's operators, by their numbers in the table.
    enum Operator: Int {
        case clear, source, backdrop, sourceOver, backdropOver, sourceIn, backdropIn, sourceOut, backdropOut
        case sourceAtop, backdropAtop, exclusiveOr
    }

    case compositing(Operator)
    case blending(BlendMode)

    /// The number of the first blend mode. The others follow in the order of ``BlendMode``'s cases.
    private static let firstBlendMode = 12

    /// An unknown mode clears, as the specification says.
    init(_ number: Int) {
        let blendIndex = number - Self.firstBlendMode
        if BlendMode.allCases.indices.contains(blendIndex) {
            self = .blending(BlendMode.allCases[blendIndex])
        } else {
            self = .compositing(Operator(rawValue: number) ?? .clear)
        }
    }

    /// Whether each of the two is drawn, and also masks the other.
    var drawsBothTwice: Bool {
        guard case .compositing(let operation) = self else { return false }
        return [.sourceAtop, .backdropAtop, .exclusiveOr].contains(operation)
    }

    /// - Parameter area: All that can show of them.
    func combine(_ source: Painting, with backdrop: Painting, in area: Rect) -> Painting {
        func part(of painting: Painting, within mask: Painting) -> Painting {
            // This is how a font fades a group.
            if case .solid(let tone) = mask.ink(filling: area) {
                return .faded(painting, opacity: tone.opacity * (tone.color?.alpha ?? 1))
            }
            return .masked(painting, by: mask, isInverted: false)
        }
        func part(of painting: Painting, outside mask: Painting) -> Painting {
            .masked(painting, by: mask, isInverted: true)
        }
        func sum(_ first: Painting, _ second: Painting) -> Painting {
            .blended(first, over: second, .plusLighter)
        }

        return switch self {
        case .blending(let mode): .blended(source, over: backdrop, mode)
        case .compositing(.clear): .empty
        case .compositing(.source): source
        case .compositing(.backdrop): backdrop
        case .compositing(.sourceOver): .layers([backdrop, source])
        case .compositing(.backdropOver): .layers([source, backdrop])
        case .compositing(.sourceIn): part(of: source, within: backdrop)
        case .compositing(.backdropIn): part(of: backdrop, within: source)
        case .compositing(.sourceOut): part(of: source, outside: backdrop)
        case .compositing(.backdropOut): part(of: backdrop, outside: source)
        case .compositing(.sourceAtop):
            sum(part(of: source, within: backdrop), part(of: backdrop, outside: source))
        case .compositing(.backdropAtop):
            sum(part(of: backdrop, within: source), part(of: source, outside: backdrop))
        case .compositing(.exclusiveOr):
            sum(part(of: source, outside: backdrop), part(of: backdrop, outside: source))
        }
    }
}
