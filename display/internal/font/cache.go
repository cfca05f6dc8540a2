package font

import "sync"

// Each time that a cache has taken generation entries, it drops those that were not used since the time before.
// It is several times what the fullest picture needs.
const generation = 1024

// cache keeps the recently used results of some slow work.
type cache[K comparable, V any] struct {
	mutex         sync.Mutex
	recent, older map[K]entry[K, V]
}

// entry repeats its key, because a caller's key may be a text whose memory is about to be reused.
type entry[K comparable, V any] struct {
	key   K
	value V
}

// get returns the value for key. If there is none, it calls create, which returns a key that is safe to keep and the value.
func (c *cache[K, V]) get(key K, create func(K) (K, V)) V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e, found := c.recent[key]
	if found {
		return e.value
	}
	e, found = c.older[key]
	if !found {
		e.key, e.value = create(key)
	}
	if c.recent == nil || len(c.recent) == generation {
		c.older, c.recent = c.recent, map[K]entry[K, V]{}
	}
	c.recent[e.key] = e
	return e.value
}
