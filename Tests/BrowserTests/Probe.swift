import Glyphcast
import TestSupport

/// Where a browser has put one `<text>`, and how opaque it is there.
struct Observation: Decodable {
    let matrix: [Double]
    let opacity: Double

    var transform: Transform {
        var transform = Transform.identity
        transform.a = matrix[0]
        transform.b = matrix[1]
        transform.c = matrix[2]
        transform.d = matrix[3]
        transform.e = matrix[4]
        transform.f = matrix[5]
        return transform
    }
}

extension Browser {
    /// For each time, for each heading in the document, its displayed glyphs. A `nil` time does not seek.
    ///
    /// The slight rotation that stops pixel snapping is taken out.
    func observe(at times: [Double?]) throws -> [[[Observation]]] {
        try evaluate(
            """
            const matrix = m => new DOMMatrix([m.a, m.b, m.c, m.d, m.e, m.f]);
            const isDisplayed = node => !node || getComputedStyle(node).display != 'none' && isDisplayed(node.parentElement);
            const masked = (mask, root) => [...root.querySelectorAll(`[mask="url(#${mask.id})"]`)].find(isDisplayed);
            // What is in a mask is drawn in the coordinates of the element that it masks.
            const place = (node, root) => {
                if (!node.closest('mask')) return matrix(node.getScreenCTM());
                if (node.matches('mask')) return place(masked(node, root), root);
                const own = [...node.transform.baseVal].map(step => matrix(step.matrix));
                return own.reduce((product, step) => product.multiply(step), place(node.parentNode, root));
            };
            const observe = root => [...root.querySelectorAll('text')].flatMap(text => {
                const mask = text.closest('mask');
                if (mask && !masked(mask, root)) return [];
                let opacity = 1;
                for (let node = text; node != root; node = node.parentNode) {
                    const style = getComputedStyle(node);
                    if (style.display == 'none') return [];
                    opacity *= style.opacity;
                }
                const tilt = /rotate\\((.*)\\)/.exec(text.getAttribute('transform'))?.[1] ?? 0;
                const m = matrix(root.getScreenCTM()).inverse().multiply(place(text, root)).rotate(-tilt)
                    .translate(+text.getAttribute('x'), +text.getAttribute('y'));
                return [{matrix: [m.a, m.b, m.c, m.d, m.e, m.f], opacity}];
            });
            const result = [];
            for (const time of [\(times.map { $0.map { "\($0)" } ?? "null" }.joined(separator: ","))]) {
                if (time != null) await seek(time);
                result.push([...document.querySelectorAll('svg[role=img]')].map(observe));
            }
            return result;
            """)
    }
}

extension Scene {
    /// How `observed` strays from the exact scene by more than the tolerance; `nil` if it does not.
    func fault(in observed: [Observation], at moment: Moment) -> String? {
        var expected = sightings(at: moment)
        var observed = observed
        if expected.count != observed.count {
            // A still copy leaves out what it never shows.
            expected = expected.filter { $0.opacity > 0 }
            observed = observed.filter { $0.opacity > 0 }
        }
        guard expected.count == observed.count else {
            return "\(observed.count) glyphs, not \(expected.count), at \(moment)"
        }
        for (exact, seen) in zip(expected, observed) {
            // Firefox gives no place for a glyph that is squashed flat, and such a glyph has no ink.
            let area = abs(exact.transform.a * exact.transform.d - exact.transform.b * exact.transform.c)
            let distance = exact.opacity > 0 && area > 1e-3 ? exact.distance(to: seen.transform) : 0
            if distance > 0.25 * max(1, exact.glyph.metrics.size / 34)
                || abs(exact.opacity - seen.opacity) > 0.02
            {
                return
                    "'\(exact.character)' is \(distance) px off, with opacity \(seen.opacity) for \(exact.opacity), at \(moment)"
            }
        }
        return nil
    }
}
