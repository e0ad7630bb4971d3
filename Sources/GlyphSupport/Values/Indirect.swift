/// Keeps a large value on the heap. A struct that holds it is then cheap to copy, and quick to compile.
@propertyWrapper
package indirect enum Indirect<Value> {
    case boxed(Value)

    package init(wrappedValue: Value) { self = .boxed(wrappedValue) }

    package var wrappedValue: Value {
        get {
            switch self {
            case .boxed(let value): value
            }
        }
        set { self = .boxed(newValue) }
    }
}

extension Indirect: Sendable where Value: Sendable {}
