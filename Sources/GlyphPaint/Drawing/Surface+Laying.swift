import GlyphPixels

// Each of these lays something over what a surface has. Drawing spends most of its time here.
extension Surface {
    /// Lays one colour through a coverage that lies within the surface.
    mutating func lay(_ color: Pixel, through coverage: Coverage) {
        changeRows(through: coverage) { _, span, levels in span.lay(color, through: levels) }
    }

    /// Lays colours through a coverage that lies within the surface.
    ///
    /// - Parameters:
    ///   - areOpaque: Whether all the colours are known to be.
    ///   - fill: Is given some columns of a row, and writes their colours to an address.
    mutating func lay(
        through coverage: Coverage, areOpaque: Bool = false,
        fill: (_ y: Int, _ columns: Range<Int>, _ colors: UnsafeMutablePointer<Pixel>) -> Void
    ) {
        let columns = coverage.region.columns
        let colors = UnsafeMutablePointer<Pixel>.allocate(capacity: columns.count)
        defer { colors.deallocate() }
        changeRows(through: coverage) { y, span, levels in
            // Such is most of a background.
            if areOpaque, UnsafeBufferPointer(start: levels, count: span.count).reduce(255, &) == 255 {
                return fill(y, columns, span.pixels)
            }
            fill(y, columns, colors)
            span.lay(UnsafePointer(colors), through: levels)
        }
    }

    /// Lays a layer through a coverage that lies within both surfaces.
    mutating func lay(_ layer: Surface, through coverage: Coverage) {
        layer.pixels.withUnsafeBufferPointer { colors in
            guard let colors = colors.baseAddress else { return }
            changeRows(through: coverage) { y, span, levels in
                span.lay(colors + layer.region.index(coverage.region.columns.lowerBound, y), through: levels)
            }
        }
    }

    /// Lays all of a layer that lies on the surface, with `strength` / 255 of its own alpha.
    mutating func lay(_ layer: Surface, strength: UInt8 = 255) {
        let area = layer.region.intersection(region)
        layer.pixels.withUnsafeBufferPointer { colors in
            guard let colors = colors.baseAddress else { return }
            changeRows(in: area) { y, row in
                PixelSpan(pixels: row, count: area.columns.count)
                    .lay(colors + layer.region.index(area.columns.lowerBound, y), through: strength)
            }
        }
    }

    private mutating func changeRows(
        through coverage: Coverage, _ body: (_ y: Int, PixelSpan, _ levels: UnsafePointer<UInt8>) -> Void
    ) {
        let area = coverage.region
        coverage.levels.withUnsafeBufferPointer { levels in
            guard let levels = levels.baseAddress else { return }
            changeRows(in: area) { y, row in
                let span = PixelSpan(pixels: row, count: area.columns.count)
                body(y, span, levels + area.index(area.columns.lowerBound, y))
            }
        }
    }
}

/// Pixels side by side in one row.
private struct PixelSpan {
    let pixels: UnsafeMutablePointer<Pixel>
    let count: Int

    @inline(__always)
    func lay(_ colors: some SpanColors, through levels: some SpanLevels) {
        var x = 0
        while x &+ PixelBlock.count <= count {
            lay(colors.block(at: x), through: levels.block(at: x), at: pixels + x)
            x &+= PixelBlock.count
        }
        while x < count {
            pixels[x] = colors.color(at: x).scaled(by: UInt32(levels.level(at: x))).over(pixels[x])
            x &+= 1
        }
    }

    /// Most blocks lie wholly outside a shape or wholly within it, and need no arithmetic.
    @inline(__always)
    private func lay(
        _ colors: PixelBlock, through levels: SIMD4<UInt8>, at address: UnsafeMutablePointer<Pixel>
    ) {
        let allLevels = unsafeBitCast(levels, to: UInt32.self)
        guard allLevels != 0 else { return }
        let top = allLevels == .max ? colors : colors.scaled(by: SIMD4(truncatingIfNeeded: levels))
        (top.isOpaque ? top : top.over(PixelBlock(at: address))).store(at: address)
    }
}

/// The colours that are laid on a span: one for all pixels, or the address of one for each.
private protocol SpanColors {
    func color(at x: Int) -> Pixel
    func block(at x: Int) -> PixelBlock
}

extension Pixel: SpanColors {
    fileprivate func color(at x: Int) -> Pixel { self }
    fileprivate func block(at x: Int) -> PixelBlock { PixelBlock(repeating: self) }
}

extension UnsafePointer<Pixel>: SpanColors {
    fileprivate func color(at x: Int) -> Pixel { self[x] }
    fileprivate func block(at x: Int) -> PixelBlock { PixelBlock(at: self + x) }
}

/// How strongly they are laid, from 0 to 255: one level for all pixels, or the address of one for each.
private protocol SpanLevels {
    func level(at x: Int) -> UInt8
    func block(at x: Int) -> SIMD4<UInt8>
}

extension UInt8: SpanLevels {
    fileprivate func level(at x: Int) -> UInt8 { self }
    fileprivate func block(at x: Int) -> SIMD4<UInt8> { SIMD4(repeating: self) }
}

extension UnsafePointer<UInt8>: SpanLevels {
    fileprivate func level(at x: Int) -> UInt8 { self[x] }
    fileprivate func block(at x: Int) -> SIMD4<UInt8> {
        UnsafeRawPointer(self + x).loadUnaligned(as: SIMD4<UInt8>.self)
    }
}
