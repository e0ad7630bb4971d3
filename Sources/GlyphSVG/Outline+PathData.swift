import GlyphGraphics

extension Outline {
    /// The outline as a path's `d`, in relative commands. Points are rounded first, so errors do not add up.
    func pathData(places: Int) -> String {
        var data = ""
        var (pen, start) = (Point.zero, Point.zero)
        var lastCommand: Character?
        var lastNumber: String?
        /// The control point that a smooth quadratic would imply.
        var reflection: Point?

        func snapped(_ point: Point) -> Point {
            Point(point.x.rounded(places: places), point.y.rounded(places: places))
        }
        func write(_ command: Character, _ numbers: [Double]) {
            if command != lastCommand {
                data.append(command)
                (lastCommand, lastNumber) = (command, nil)
            }
            for number in numbers.map({ $0.short(places) }) {
                let isSelfDelimiting =
                    number.hasPrefix("-") || number.hasPrefix(".") && lastNumber?.contains(".") == true
                data += lastNumber == nil || isSelfDelimiting ? number : " " + number
                lastNumber = number
            }
        }
        func offsets(_ points: Point...) -> [Double] {
            points.map { snapped($0) - pen }.flatMap { [$0.x, $0.y] }
        }

        for step in steps {
            let end = snapped(step.end)
            let implied = reflection.take()
            switch step {
            case .move:
                if !data.isEmpty { write("z", []) }
                pen = start
                write("m", offsets(end))
                start = end
            case .line where end == pen: break
            case .line where end.y == pen.y: write("h", [end.x - pen.x])
            case .line where end.x == pen.x: write("v", [end.y - pen.y])
            case .line: write("l", offsets(end))
            case .quadratic(let control, _):
                let isSmooth = implied.map { ($0 - snapped(control)).length < 1e-9 } ?? false
                if isSmooth { write("t", offsets(end)) } else { write("q", offsets(control, end)) }
                reflection = end * 2 - snapped(control)
            case .cubic(let first, let second, _): write("c", offsets(first, second, end))
            }
            pen = end
        }
        return data + "z"
    }
}
