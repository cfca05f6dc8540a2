package options

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/shelf"
	"halligalli/firmware/internal/game/views"
)

// openShelf puts the cursor on the game that is about to start.
func (m *menus) openShelf() {
	boxes := shelf.Boxes()
	var items []menu.Item
	for _, box := range boxes {
		item := menu.Action(box.Key, func() { m.chooseGame(box) })
		item.Refuses = func() bool { return m.hasTooMany(box) }
		items = append(items, item)
	}
	for _, item := range m.otherBoxes() {
		items = append(items, item)
		boxes = append(boxes, viewdata.Box{Key: item.Key})
	}
	next := m.InForce(m.Options.Current()).Rules
	cursor := slices.IndexFunc(boxes, func(box viewdata.Box) bool { return box.Key == next })
	m.open(menu.Config{Items: items, Cursor: cursor})
	m.boxes = boxes
}

func (m *menus) otherBoxes() (items []menu.Item) {
	if !m.Plan.Rematch().Empty() {
		items = append(items, menu.Action("other-players", m.emptyLobby))
	}
	return append(items,
		menu.Option(m.Session, "for-family"),
		menu.Action("quiz", m.Go.Quiz),
		menu.Action("settings", m.openSettings),
		menu.Action("done", m.close),
	)
}

func (m *menus) hasTooMany(box viewdata.Box) bool {
	return box.Players != 0 && m.Plan.Joined().Count() > box.Players
}

func (m *menus) chooseGame(box viewdata.Box) {
	_ = m.Choose("rules", box.Key) // every game on the shelf is a choice of that option
	if box.Rules.BellLock {
		m.makeRoomForDuel()
	}
	m.close()
}

// makeRoomForDuel sends away the computer players that would make a third.
func (m *menus) makeRoomForDuel() {
	if len(m.NextLineup().Seats()) > 2 {
		m.Plan.DropComputers()
		_ = m.Choose("computers", "0") // it is one of the choices
	}
}

func (m *menus) emptyLobby() {
	m.Plan.ClearBookings()
	m.close()
}

func (m *menus) showShelf(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Shelf
	view.Shelf.Cursor = m.Cursor()
	for i, box := range m.boxes {
		box.Chosen = box.Key == frame.InForce.Rules || box.Key == "for-family" && frame.InForce.ForFamily
		box.TooMany = m.hasTooMany(box)
		view.Shelf.Boxes[i] = box
	}
	view.Menu = viewdata.Menu{}
}
