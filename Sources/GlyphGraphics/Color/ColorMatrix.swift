/// A linear map from one colour space to another. Here "sRGB" is linear light, before its transfer curve.
struct ColorMatrix {
    /// Three rows of three numbers.
    private let rows: [[Double]]

    private init(_ rows: [Double]...) { self.rows = rows }

    func apply(to color: ColorCoordinates) -> ColorCoordinates {
        func dot(_ row: [Double]) -> Double { row[0] * color.x + row[1] * color.y + row[2] * color.z }
        return ColorCoordinates(dot(rows[0]), dot(rows[1]), dot(rows[2]))
    }

    static let xyzD65ToSRGB = ColorMatrix(
        [3.240970, -1.537383, -0.498611],
        [-0.969244, 1.875968, 0.041555],
        [0.055630, -0.203977, 1.056972])

    static let xyzD50ToSRGB = ColorMatrix(
        [3.134136, -1.617386, -0.490662],
        [-0.978795, 1.916254, 0.033443],
        [0.071955, -0.228977, 1.405386])

    static let displayP3ToSRGB = ColorMatrix(
        [1.224940, -0.224940, 0],
        [-0.042057, 1.042057, 0],
        [-0.019638, -0.078636, 1.098274])

    static let a98ToSRGB = ColorMatrix(
        [1.398356, -0.398356, 0],
        [0, 1, 0],
        [0, -0.042929, 1.042929])

    static let proPhotoToSRGB = ColorMatrix(
        [2.034381, -0.727636, -0.306745],
        [-0.228826, 1.231743, -0.002917],
        [-0.008559, -0.153267, 1.161826])

    static let rec2020ToSRGB = ColorMatrix(
        [1.660491, -0.587641, -0.072850],
        [-0.124550, 1.132900, -0.008349],
        [-0.018151, -0.100579, 1.118730])

    /// Gives the cube roots of the responses of the eye's three kinds of cone.
    static let oklabToConeRoots = ColorMatrix(
        [1, 0.3963377774, 0.2158037573],
        [1, -0.1055613458, -0.0638541728],
        [1, -0.0894841775, -1.2914855480])

    static let conesToSRGB = ColorMatrix(
        [4.0767416621, -3.3077115913, 0.2309699292],
        [-1.2684380046, 2.6097574011, -0.3413193965],
        [-0.0041960863, -0.7034186147, 1.7076147010])
}
