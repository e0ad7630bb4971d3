import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// Keeps words that grow from running into each other.
///
/// An effect that is made for letters widens each by a small part of a letter. In real text it may move whole words,
/// which it would widen by more than the space between them.
struct WordRoom {
    /// The width of a space in most fonts, in em.
    private static let space = 0.22
    /// Below this opacity, a word is not there to be run into.
    private static let faint = 0.05
    private static let sampleCount = 60

    private let texts: [SplitText]
    /// In px.
    private let gap: Double

    init(for texts: [SplitText], fontSize: Double) {
        self.texts = texts
        gap = Self.space * fontSize
    }

    func keepingApart(_ words: [UnitMotion]) -> [UnitMotion] {
        let room = words.map { 1 + gap / max(box(of: $0).width, 1) }
        let crowding = zip(words, room).filter { word, room in word.widestScale > room }
        guard words.count > texts.count, !crowding.isEmpty else { return words }
        let comeInTurn = words.indices.dropLast().allSatisfy { index in
            hasShrunk(words[index], to: room[index], wheneverSeen: words[index + 1])
        }
        if comeInTurn { return words.map(growingAhead) }
        // One share for all lets the words go on sharing their clips.
        return damping(
            words, to: crowding.map { word, room in (room - 1) / (word.widestScale - 1) }.min() ?? 1)
    }

    private func box(of word: UnitMotion) -> Rect {
        texts[word.text].layout.clusters[word.clusters].union(of: \.box)
    }

    private func hasShrunk(_ word: UnitMotion, to room: Double, wheneverSeen next: UnitMotion) -> Bool {
        let timeline = word.motion.timeline
        let scales = timeline.channels.filter { $0.property == .scale }
        let length = scales.flatMap(\.cues).map { $0.start + $0.clip.duration }.max() ?? 0
        let fades = next.motion.timeline.channels.filter { $0.property == .opacity }
        return (0...Self.sampleCount).allSatisfy { sample in
            let time = length * Double(sample) / Double(Self.sampleCount)
            let nextTime = time + timeline.delay - next.motion.timeline.delay
            return scales.map { $0.value(at: time).x }.reduce(1, *) <= room
                || fades.contains { $0.value(at: nextTime).x < Self.faint }
        }
    }

    /// The word grows only toward the end of its line, where there is nothing yet.
    private func growingAhead(_ word: UnitMotion) -> UnitMotion {
        var word = word
        let box = box(of: word)
        word.pivot.x =
            texts[word.text].layout.clusters[word.clusters.lowerBound].isRightToLeft ? box.maxX : box.minX
        return word
    }

    /// - Parameter share: The part of its growth that a word keeps.
    private func damping(_ words: [UnitMotion], to share: Double) -> [UnitMotion] {
        let damped = ClipMap { clip in
            guard clip.property == .scale, clip.range.upper.x > 1 else { return clip }
            let curve = clip.curve.map { scale in
                guard scale.x > 1 else { return scale }
                return Vector(1 + (scale.x - 1) * share, scale.y > 1 ? 1 + (scale.y - 1) * share : scale.y)
            }
            return Clip(.scale, curve)
        }
        return words.map { word in
            var word = word
            word.motion.timeline = damped(word.motion.timeline)
            return word
        }
    }
}

extension UnitMotion {
    fileprivate var widestScale: Double {
        let scales = motion.timeline.channels.filter { $0.property == .scale }
        return scales.map { $0.cues.map(\.clip.range.upper.x).reduce(1, max) }.reduce(1, *)
    }
}
