import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// The text is in JetBrains Mono at 68 px, twice the reference size. A letter's box is 40.8 px wide.
struct FormulaTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func request(_ body: String) throws -> RenderRequest {
        let path = try folder.write("e.yaml", "version: 1\nstagger: 0\n" + body)
        return try RenderRequest(["ab c"], ["effect": path, "design": "monospaced", "size": "68"])
    }

    /// How far each letter is from its place.
    func shifts(_ body: String, at time: Double = 0) throws -> [Double] {
        let scene = try request(body).scene
        return zip(scene.sightings(at: .playing(time)), scene.sightings(at: .still)).map {
            ($0.origin.x - $1.origin.x).rounded(places: 6)
        }
    }

    static let formulas: [(String, [Double])] = [
        ("0.5em", [34, 34, 34]), ("(1 + 2) * 5", [30, 30, 30]), ("-(4 - 1) / (1 + 1)", [-3, -3, -3]),
        ("index", [0, 2, 4]), ("count", [6, 6, 6]), ("progress * 1em", [0, 34, 68]),
        ("10 * sin(progress * pi)", [0, 20, 0]), ("10 * cos(index * 60deg)", [20, 10, -10]),
        ("abs(offset)", [61.2, 20.4, 61.2]), ("max(offset, -15, -1em)", [-30, -20.4, 61.2]),
        ("min(index, 1) * far", [0, 6, 6]), ("2 * (far + 1)", [16, 16, 16]), ("far * (1 - 50%)", [3, 3, 3]),
        ("(50% + 1) * 2", [44.8, 44.8, 44.8]), ("100% * progress", [0, 20.4, 40.8]),
        ("-50% * cos(pi)", [20.4, 20.4, 20.4]), ("100% * (1 + progress)", [40.8, 61.2, 81.6]),
        ("50% * (10px + 2px)", [12, 12, 12]), ("1rem", [16, 16, 16]), ("1rem + 1", [18, 18, 18]),
        ("50% * 2 rem", [16, 16, 16]),
        ("clamp(1rem, index * 0.5em, calc(4rem - 2px))", [16, 34, 60]),
    ]

    @Test(arguments: formulas) func aFormulaHasItsValueForEachUnit(formula: String, values: [Double]) throws {
        #expect(try shifts("parameters: {far: 3px}\ntracks: {x: ['\(formula)', {to: 0, in: 1}]}") == values)
    }

    /// Such a file could be written before these names had a meaning.
    @Test(arguments: ["index", "count", "progress", "pi", "sin", "max", "em"])
    func aParameterHidesANewerName(name: String) throws {
        #expect(
            try shifts("parameters: {\(name): 8}\ntracks: {x: [50% * \(name), {to: 0, in: 1}]}") == [8, 8, 8])
    }

    @Test(arguments: [
        ("quad-in", 37.5), ("cubic-out", 16.875), ("'cubic-bezier(0, 0, 1, 1)'", 30), ("steps(2)", 40),
        ("'steps(2, start)'", 20), ("step-start", 0),
    ])
    func anEaseIsReadByItsName(ease: String, atAQuarter: Double) throws {
        #expect(try shifts("tracks: {x: [20, {to: 0, in: 1, ease: \(ease)}]}", at: 0.25)[0] == atAQuarter)
    }

    @Test(arguments: [
        ("['(1 + 2', {to: 0, in: 1}]", "lacks a closing bracket"),
        ("['1 + 2)', {to: 0, in: 1}]", "a stray ')'"),
        ("['1,5', {to: 0, in: 1}]", "decimals with a point"), ("['2 * ()', {to: 0, in: 1}]", "lacks a value"),
        ("['2 (3)', {to: 0, in: 1}]", "lacks a sign"), ("['sine(1)', {to: 0, in: 1}]", "did you mean 'sin'?"),
        ("['min(1)', {to: 0, in: 1}]", "two or more values"), ("['abs(1, 2)', {to: 0, in: 1}]", "one value"),
        ("[min(1, 2), {to: 0, in: 1}]", "put quotes around"),
        ("['min(0 / 0, 1)', {to: 0, in: 1}]", "out of range"),
        ("['1 / index', {to: 0, in: 1}]", "at index 0 of 3 units: it divides by zero"),
        ("[1, {to: 0, in: index - 0.5}]", "at index 0 of 3 units: a time is below zero"),
        ("[count-1, {to: 0, in: 1}]", "as in count - 1"),
        ("[1, {to: 0, in: 1, ease: power2.out}]", "with -in, -out or -in-out"),
        ("[indx, {to: 0, in: 1}]", "did you mean 'index'?"),
        ("[1, {to: 0, in: 1, ease: cubic-bezier(0.4, 0, 0.2, 1)}]", "put quotes around"),
        ("[1, {to: 0, in: 1, ease: steps(0)}]", "from 1 to 1,000"),
        ("[1, {to: 0, in: 1, ease: 'steps(1, jump-none)'}]", "from 2 to 1,000"),
        ("[1, {to: 0, in: 1, ease: expo-ot}]", "did you mean 'expo-out'?"),
        ("['\(String(repeating: "(", count: 5000))', {to: 0, in: 1}]", "limit of 16 levels"),
    ])
    func aMistakeIsNamed(track: String, message: String) {
        #expect(complaint { try request("tracks: {x: \(track)}").markup }.contains(message))
    }

    @Test(arguments: ["bounce-out", "circ-in-out", "elastic-out", "steps(5)"], AnimationSyntax.names)
    func aNewEaseMakesAValidFile(ease: String, syntax: String) throws {
        var request = try request("tracks: {y: [1em, {to: 0, in: 1, ease: \(ease)}]}")
        request.export.animation = try #require(AnimationSyntax(rawValue: syntax))
        #expect(Validator().validate(try request.markup).map(\.message) == [])
    }
}
