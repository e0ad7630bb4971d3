/// A weighted least-squares problem in four unknowns, built up one sample at a time.
struct NormalEquations {
    // The rows of the matrix are separate properties, so that adding a sample allocates nothing.
    private var rowX = Vector.zero
    private var rowY = Vector.zero
    private var rowZ = Vector.zero
    private var rowW = Vector.zero
    /// The right-hand side, which is the direction in which the error falls fastest.
    private(set) var descent = Vector.zero

    /// - Parameter gradient: How the sample's value changes with each unknown.
    mutating func add(gradient: Vector, error: Double, weight: Double) {
        let weighted = gradient * weight
        rowX = rowX + gradient * weighted.x
        rowY = rowY + gradient * weighted.y
        rowZ = rowZ + gradient * weighted.z
        rowW = rowW + gradient * weighted.w
        descent = descent + weighted * error
    }

    /// The change in the unknowns that are 1 in `mask`, by Gauss–Jordan elimination. The others do not change.
    func solve(for mask: Vector) -> Vector {
        // A dot product with an axis picks out one component.
        let axes = Vector.axes
        var rows = [rowX, rowY, rowZ, rowW]
        // A little damping on the diagonal keeps every pivot above zero.
        var trace = 1e-30
        for index in 0..<4 { trace += rows[index].dot(axes[index]) }
        let damping = trace * 1e-6
        for index in 0..<4 {
            rows[index] = rows[index] * mask * mask.dot(axes[index]) + axes[index] * damping
        }
        var values = axes.map { axis in (descent * mask).dot(axis) }
        for pivot in 0..<4 {
            for row in 0..<4 where row != pivot {
                let factor = rows[row].dot(axes[pivot]) / rows[pivot].dot(axes[pivot])
                rows[row] = rows[row] - rows[pivot] * factor
                values[row] -= values[pivot] * factor
            }
        }
        var solution = Vector.zero
        for index in 0..<4 {
            solution = solution + axes[index] * (values[index] / rows[index].dot(axes[index]))
        }
        return solution
    }
}
