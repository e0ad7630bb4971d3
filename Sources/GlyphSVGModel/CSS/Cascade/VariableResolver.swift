import GlyphMarkup

/// Replaces each `var()` in one value.
package struct VariableResolver {
    /// Why a value with `var()` has no result.
    package enum Failure: Error {
        case undefined(name: String)
        /// The variable declared at `offset` depends on itself.
        case circular(name: String, offset: Int)
        /// The value is too large to follow, or depends on something that is not modelled.
        case unknowable
    }

    /// The declaration from which an element gets a variable, and the element or ancestor that it is on.
    private struct Definition {
        let owner: SourceElement
        let declaration: Declaration
    }

    private static let maxDepth = 32

    private let cascade: Cascade
    private let scenario: Scenario
    /// How many more tokens the value may grow by.
    /// Variables that repeat each other can grow it exponentially.
    private var tokensLeft = 2000

    init(cascade: Cascade, scenario: Scenario) {
        self.cascade = cascade
        self.scenario = scenario
    }

    /// - Parameter pending: The element's variables whose values are being worked out.
    ///   To meet one again is a cycle.
    mutating func resolve(
        _ tokens: [Token], on element: SourceElement, depth: Int = 0, pending: [Declaration] = []
    ) throws(Failure) -> [Token] {
        guard tokens.usesVariables else { return tokens }
        var result: [Token] = []
        for var token in tokens {
            guard tokensLeft > 0, depth < Self.maxDepth, cascade.budget.spend(on: .token) else {
                throw .unknowable
            }
            if token.functionName == "var", let name = token.children.words.first?.text {
                result += try substitute(
                    name, fallback: Self.fallback(in: token), on: element, depth: depth + 1, pending: pending)
            } else {
                token.children = try resolve(token.children, on: element, depth: depth + 1, pending: pending)
                result.append(token)
            }
        }
        return result
    }

    /// The tokens that take the place of `var(name, fallback)`.
    private mutating func substitute(
        _ name: String, fallback: [Token]?, on element: SourceElement, depth: Int, pending: [Declaration]
    ) throws(Failure) -> [Token] {
        var failure = Failure.undefined(name: name)
        if let definition = definition(of: name, for: element) {
            let declaration = definition.declaration
            // An inherited variable is worked out on its owner, where nothing is pending yet.
            let pendingOnOwner = definition.owner === element ? pending : []
            guard !pendingOnOwner.contains(where: { $0 === declaration }) else {
                throw .circular(name: name, offset: declaration.offset)
            }
            tokensLeft -= 1 + declaration.value.count
            do {
                return try resolve(
                    declaration.value, on: definition.owner, depth: depth,
                    pending: pendingOnOwner + [declaration])
            } catch {
                guard Self.allowsFallback(after: error, pending: pendingOnOwner) else { throw error }
                failure = error
            }
        }
        guard let fallback else { throw mayBeSetElsewhere(name, for: element) ? .unknowable : failure }
        tokensLeft -= 1 + fallback.count
        return try resolve(fallback, on: element, depth: depth, pending: pending)
    }

    private func definition(of name: String, for element: SourceElement) -> Definition? {
        for owner in element.lineage {
            guard let declaration = cascade.winner(name, on: owner, in: scenario) else { continue }
            guard declaration.value.isWideKeyword else {
                return Definition(owner: owner, declaration: declaration)
            }
            // `initial` unsets a variable. The other CSS-wide keywords inherit it.
            if declaration.value.words[0].keyword == "initial" { return nil }
        }
        return nil
    }

    /// `@property` gives a variable an initial value,
    /// and a `<use>` can pass one to the content that it reuses.
    private func mayBeSetElsewhere(_ name: String, for element: SourceElement) -> Bool {
        if cascade.registeredProperties.contains(name) { return true }
        return element.lineage.contains { $0.name == "defs" || $0.name == "symbol" }
    }

    /// What follows the first comma of a `var()`.
    private static func fallback(in variable: Token) -> [Token]? {
        guard let comma = variable.children.firstIndex(where: { $0.isDelimiter(",") }) else { return nil }
        return Array(variable.children[(comma + 1)...])
    }

    private static func allowsFallback(after failure: Failure, pending: [Declaration]) -> Bool {
        switch failure {
        case .undefined: true
        case .unknowable: false
        // No fallback saves a variable that is itself part of the cycle.
        case .circular(_, let offset): !pending.contains { $0.offset == offset }
        }
    }
}
