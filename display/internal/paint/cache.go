package paint

import (
	"image"
	"slices"

	"halligalli/display/internal/vec"
)

// Cache draws sprites in small steps. It keeps all pinned sprites, and the most recently used of the others.
type Cache struct {
	// Photo is the one opaque bitmap that a picture can show.
	Photo *image.RGBA

	draft   draft
	entries map[Key]*entry
	// unpinned and pinned are the heads of two circular lists. unpinned.older is the most recently used entry,
	// and unpinned.newer the least recently used.
	unpinned, pinned entry
	bytes, limit     int
	// pinnedPictureBytes is the part of bytes in pinned sprites of Pictures. It comes on top of the limit,
	// because these sprites cannot be packed, and would crowd out all others.
	pinnedPictureBytes int
	// pinnedBytes is the part of bytes in all pinned sprites.
	pinnedBytes int
}

type entry struct {
	*vec.Sprite
	key          Key
	isPinned     bool
	newer, older *entry
}

// NewCache makes a cache whose size and steps suit a screen.
func NewCache(screen image.Point) *Cache {
	// A packed sprite grows with its outline more than with its area.
	c := &Cache{entries: map[Key]*entry{}, limit: 512<<10 + 1500*(screen.X+screen.Y)}
	c.draft.rasterizer.Band = max(1600, screen.X*screen.Y/100)
	c.unpinned.newer, c.unpinned.older = &c.unpinned, &c.unpinned
	c.pinned.newer, c.pinned.older = &c.pinned, &c.pinned
	return c
}

// Bytes estimates the memory that the sprites use. Trim reduces it to limit.
// However much is pinned, the limit leaves room for one scene's sprites. They would otherwise be drawn again for every frame.
func (c *Cache) Bytes() (used, limit int) {
	return c.bytes, max(c.limit+c.pinnedPictureBytes, c.pinnedBytes+c.limit/7)
}

// Trim drops the least recently used sprites, until the rest fit into the limit or are pinned.
func (c *Cache) Trim() {
	_, limit := c.Bytes()
	for e := c.unpinned.newer; c.bytes > limit && e != &c.unpinned; e = c.unpinned.newer {
		c.drop(e)
	}
}

// KeepOnlyPictures drops the sprites of all other pictures, so that the memory of those pictures is freed.
func (c *Cache) KeepOnlyPictures(pictures []*image.RGBA) {
	for key, e := range c.entries {
		if key.Picture != nil && !slices.Contains(pictures, key.Picture) {
			c.drop(e)
		}
	}
}

func (c *Cache) drop(e *entry) {
	e.unlink()
	delete(c.entries, e.key)
	c.bytes -= e.bytes()
	if e.isPinned {
		c.countPinned(e, -1)
	}
}

func (c *Cache) countPinned(e *entry, sign int) {
	c.pinnedBytes += sign * e.bytes()
	if e.key.Picture != nil {
		c.pinnedPictureBytes += sign * e.bytes()
	}
}

// Pin keeps a sprite until UnpinAll. If the sprite is not drawn yet, Pin does one step of drawing it and returns false.
func (c *Cache) Pin(key Key) bool {
	if c.take(key) == nil {
		return false
	}
	e := c.entries[key]
	if !e.isPinned {
		c.countPinned(e, 1)
	}
	e.unlink()
	e.isPinned = true
	e.link(&c.pinned)
	return true
}

// UnpinAll allows Trim to drop any sprite.
func (c *Cache) UnpinAll() {
	c.pinnedBytes = 0
	c.pinnedPictureBytes = 0
	for e := c.pinned.newer; e != &c.pinned; e = c.pinned.newer {
		e.unlink()
		e.isPinned = false
		e.link(&c.unpinned)
	}
}

func (e *entry) unlink() { e.newer.older, e.older.newer = e.older, e.newer }

func (e *entry) link(ring *entry) {
	e.newer, e.older = ring, ring.older
	e.newer.older, e.older.newer = e, e
}

func (e *entry) bytes() int {
	const overhead = 320 // of the entry, the Sprite's own fields and the map
	return overhead + e.Bytes()
}

// take returns a sprite, and marks it as the most recently used. If the sprite is not drawn yet, take does
// one step of drawing it and returns nil.
func (c *Cache) take(key Key) *vec.Sprite {
	e, drawn := c.entries[key]
	if drawn {
		if !e.isPinned {
			e.unlink()
			e.link(&c.unpinned)
		}
		return e.Sprite
	}
	if sprite := c.draft.step(key); sprite != nil {
		e = &entry{Sprite: sprite, key: key}
		c.entries[key] = e
		c.bytes += e.bytes()
		e.link(&c.unpinned)
	}
	return nil
}

// HasSprites reports whether all sprites within r are drawn. If not, it does one step of drawing one of them.
func (c *Cache) HasSprites(items []Item, r image.Rectangle) bool {
	items = visible(items, r)
	for i := range items {
		item := &items[i]
		if item.kind == sprite && item.Box.Overlaps(r) && c.take(item.Key) == nil {
			return false
		}
	}
	return true
}

func (c *Cache) finished(key Key) (sprite *vec.Sprite) {
	for sprite == nil {
		sprite = c.take(key)
	}
	return sprite
}
