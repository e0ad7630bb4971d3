/// The pictures that `make_photos.py` makes, and those of the manual.
package enum TestPhoto {
    /// The quarters of each upright picture, in reading order.
    package static let colors = [[200, 30, 30], [30, 160, 60], [40, 60, 200], [240, 220, 40]]
    package static let landscape = Project.root + "/docs/pictures/dusk.jpg"
    package static let logo = Project.root + "/docs/pictures/logo.png"

    /// A template with a photo, a logo, a rising headline and a button.
    package static let hero = """
        canvas: 600x300
        background-image: \(landscape)
        scrim: "#0003"
        color: white
        rows:
          - {image: \(logo), width: 110, alt: Acme, enter: fade}
          - {text: Summer is here, size: 56, weight: 900, enter: rise}
          - {text: Shop the sale, size: 18, color: "#221a3e", background: "#ffc857", corner-radius: 24, enter: pop}
        """

    private static let folder = Result {
        let folder = try Folder()
        let script = Project.root + "/Tests/TestSupport/make_photos.py"
        let result = try run(["/usr/bin/python3", script], in: folder)
        guard result.status == 0 else { throw TestFailure(result.error) }
        return folder
    }

    package static func path(_ name: String) throws -> String { try folder.get()[name] }
}
