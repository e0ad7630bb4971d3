import GlyphFiles
import GlyphSupport

/// Opens each photo once, for all the headings of a job. Many threads may use it at once.
package struct PhotoLibrary: Sendable {
    private let inputs: InputFiles
    private let photos = Cache<String, Photo>(capacity: 16)

    package init(inputs: InputFiles) { self.inputs = inputs }

    package func photo(at path: String) throws(Diagnostic) -> Photo {
        try photos.value(for: path) { () throws(Diagnostic) in
            try Photo(inputs.read(path, limit: Limits.photoFileBytes), path: path)
        }
    }
}
