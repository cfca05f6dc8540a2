package shell

import "time"

// A worker is a goroutine that can be asked to finish.
type worker struct{ quit, done chan struct{} }

func newWorker() worker { return worker{make(chan struct{}), make(chan struct{})} }

func (w worker) start(run func()) {
	go func() {
		defer close(w.done)
		run()
	}()
}

// stop leaves a goroutine behind that is stuck in a write.
func (w worker) stop() {
	close(w.quit)
	select {
	case <-w.done:
	case <-time.After(stopLimit):
	}
}

// A queue handles items in order, and those still waiting when it is stopped.
// When it is full it drops the new item.
type queue[T any] struct {
	worker
	items chan T
}

func startQueue[T any](size int, handle func(T)) *queue[T] {
	q := &queue[T]{newWorker(), make(chan T, size)}
	q.start(func() {
		for {
			select {
			case item := <-q.items:
				handle(item)
			case <-q.quit:
				for range len(q.items) {
					handle(<-q.items)
				}
				return
			}
		}
	})
	return q
}

func (q *queue[T]) put(item T) bool { return offer(q.items, item) }

// offer sends without waiting, and reports whether there was room.
func offer[T any](to chan<- T, item T) bool {
	select {
	case to <- item:
		return true
	default:
		return false
	}
}
