import Dispatch

/// Background tasks whose results are taken in the order in which the tasks were added.
///
/// It leaves one core to the thread that takes the results. Otherwise the tasks would keep pre-empting that thread.
package struct TaskLine<Value: Sendable> {
    private var tasks: [BackgroundTask<Value>] = []
    /// One for each other core. They get tasks in turn.
    private let queues: [DispatchQueue]
    private var addedCount = 0

    package init() {
        let queueCount = Workers.areAvailable ? max(Workers.coreCount - 1, 0) : 0
        queues = (0..<queueCount).map { _ in DispatchQueue(label: "glyphcast.line", target: .global()) }
    }

    package mutating func add(_ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        let queue = queues.isEmpty ? nil : queues[addedCount % queues.count]
        tasks.append(BackgroundTask(on: queue, work))
        addedCount += 1
    }

    /// The result of the oldest task, of which there must be one.
    package mutating func takeFirst() throws(Diagnostic) -> Value {
        let first = tasks.removeFirst()
        // Rather than wait for another thread, this one does later tasks.
        for task in tasks where first.isRunning { task.runIfQueued() }
        return try first.wait()
    }

    /// Drops all tasks. None is running once this returns.
    package mutating func abandon() {
        // The newest go first, so that they do not start while this waits for an older one.
        while let task = tasks.popLast() { task.abandon() }
    }
}
