import GlyphPlatform
import GlyphSupport

/// The numbers that a count shows, and when. How many there are depends on its duration, and not on their size.
struct CountPlan {
    struct Frame {
        let text: TextEdit
        /// Where the number is in the edited text, in scalars.
        let numberRange: Range<Int>
        /// In seconds.
        let start: Double
    }

    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.1...Limits.period), default: 2, help: "How long the count takes.")
    static let decimalMark = Parameter(
        "decimal-mark", choices: Effect.DecimalMark.names, help: "What sets off the decimals.")

    /// A long number gets fewer frames a second than a short one, so that the file stays about as small.
    private static let charactersPerSecond = 150.0
    private static let frameRates = 10.0...25.0
    private static let mostFrames = 250.0
    /// What may follow a number to multiply it, in lower case.
    private static let magnitudes = [
        "k", "m", "b", "t", "bn", "mn", "mio", "mrd", "thousand", "million", "billion", "trillion", "lakh",
        "crore", "千", "万", "萬", "亿", "億", "만", "억",
    ]
    /// Frames start this many seconds early, so that no picture is taken just as one gives way to the next.
    private static let headStart = 0.003

    /// Never empty. No two neighbours show the same.
    private(set) var frames: [Frame] = []
    /// When the last number is reached, in seconds.
    let duration: Double

    init(_ effect: Effect, texts: [String]) throws(Diagnostic) {
        let numbers = try WrittenNumber.changing(in: texts)
        let mark = Effect.DecimalMark(rawValue: effect.choice(Self.decimalMark)) ?? .auto
        let style = NumberStyle(of: numbers, decimalMark: mark)
        if mark == .auto, let index = style.indexOfAmbiguousNumber(in: numbers) {
            throw Diagnostic(
                "the point in \(texts[index].quoted) may set off decimals or thousands",
                hint: "set decimal-mark to point if it is decimals, or to comma if it is thousands")
        }
        let values = try numbers.map(style.value)
        let runTime = effect.number(Self.duration)
        let hold = effect.number(.hold)
        let runCount = Double(texts.count - 1)
        duration = runCount * runTime + (runCount - 1) * hold
        try Self.refuseChangedUnits(in: texts, numbers: numbers, values: values)

        let longest = Double(numbers.map(\.range.count).max() ?? 1)
        let frameRate = (Self.charactersPerSecond / longest).clamped(to: Self.frameRates)
        // An even number of milliseconds, which every browser's clock can keep, halved too.
        let frameTime = (max(1 / frameRate, runCount * runTime / Self.mostFrames) * 500).rounded(.up) / 500
        let stepCount = max(Int(runTime / frameTime + 1e-9), 1)

        frames = [Frame(text: TextEdit(source: 0), numberRange: numbers[0].range, start: 0)]
        for target in texts.indices.dropFirst() {
            let end = Double(target) * (runTime + hold) - hold - Self.headStart
            let number = numbers[target]
            var shown = values[target - 1]
            for step in 1..<stepCount {
                let value = Self.value(
                    from: values[target - 1], to: values[target], at: Double(step) / Double(stepCount))
                guard value != shown else { continue }
                shown = value
                let written = style.text(of: value, like: number)
                let start = number.range.lowerBound
                frames.append(
                    Frame(
                        text: TextEdit(source: target, range: number.range, replacement: written),
                        numberRange: start..<start + written.unicodeScalars.count,
                        start: end - Double(stepCount - step) * frameTime))
            }
            guard texts[target] != texts[target - 1] else { continue }
            frames.append(Frame(text: TextEdit(source: target), numberRange: number.range, start: end))
        }
    }

    /// The texts of the frames, with the last one first, as it is the still heading.
    var drawnTexts: [TextEdit] { (frames.suffix(1) + frames.dropLast()).map(\.text) }

    /// The numbers between two texts are followed by what follows the later one, which makes 999 k to 1.2 M untrue.
    /// Another form of one word, as from 1 person to 3 people, does no harm, and zero is zero in any unit.
    private static func refuseChangedUnits(in texts: [String], numbers: [WrittenNumber], values: [Int])
        throws(Diagnostic)
    {
        let endings = zip(texts, numbers).map { text, number in
            String(text.unicodeScalars.dropFirst(number.range.upperBound)).trimmed
        }
        func magnitude(in ending: String) -> String? {
            let word = ending.prefix(while: \.isLetter).lowercased()
            return magnitudes.first { word == $0 || (!$0.allSatisfy(\.isASCII) && word.hasPrefix($0)) }
        }
        for index in texts.indices.dropFirst() where values[index - 1] != 0 {
            let old = endings[index - 1]
            let new = endings[index]
            let isSingularAndPlural =
                [values[index - 1], values[index]].contains(1) && old.prefix(2) == new.prefix(2)
            let isSameWord = new.hasPrefix(old) || old.hasPrefix(new) || isSingularAndPlural
            if isSameWord, magnitude(in: old) == magnitude(in: new) { continue }
            throw Diagnostic(
                "count runs one number, and the unit changes from \(texts[index - 1].quoted) to \(texts[index].quoted)",
                hint: "write both in one unit, or use the roll effect")
        }
    }

    /// A count slows down toward its end, and the more so the farther it goes. It gets there only as its time is up.
    private static func value(from start: Int, to end: Int, at progress: Double) -> Int {
        let distance = Double(end - start)
        let power = log10(max(abs(distance), 1)).clamped(to: 1...3)
        return start + Int(distance * (1 - pow(1 - progress, power)))
    }
}
