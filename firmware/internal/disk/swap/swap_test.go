package swap

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
)

var (
	before = map[string]string{"a.db": "old", "a.db-wal": "log", "pictures/plum": "cat", "key": "mine", "replaced-2/a.db": "older"}
	after  = map[string]string{
		"a.db": "new", "pictures/lemon": "dog", "new/buttons": "learned", "key": "mine", "replaced-2/a.db": "older",
		"replaced-3/a.db": "old", "replaced-3/a.db-wal": "log", "replaced-3/pictures/plum": "cat",
	}
)

func withDraft(t *testing.T, files map[string]string) (dir filetree.Tree, draft string) {
	dir = filetree.New(t, files)
	draft, err := NewDraft(string(dir))
	require.NoError(t, err)
	for _, name := range []string{"a.db", "pictures/lemon", "new/buttons"} {
		filetree.Tree(draft).Write(t, name, after[name])
	}
	return dir, draft
}

// restart does what a table does at its start.
func restart(t *testing.T, dir filetree.Tree) map[string]string {
	require.NoError(t, Finish(string(dir)))
	RemoveDrafts(string(dir))
	return dir.Files(t)
}

func TestAPowerCutAfterAnyStepLeavesTheOldFilesOrAllTheNew(t *testing.T) {
	dir, _ := withDraft(t, before)
	assert.Equal(t, before, restart(t, dir))

	steps := 0
	for finished := false; !finished; steps++ {
		dir, draft := withDraft(t, before)
		require.NoError(t, commit(string(dir), draft))
		for range steps {
			require.NoError(t, nextStep(string(dir))())
		}
		finished = !IsUnfinished(string(dir))
		assert.Equal(t, after, restart(t, dir), "after %d steps", steps)
		assert.DirExists(t, dir.Path("replaced-3/new"))
		assert.Len(t, namesIn(string(dir)), 6, "no folder of the change is left")
	}
	assert.Equal(t, 12, steps)
}

func TestReplaceNamesTheFolderOfWhatItHasReplaced(t *testing.T) {
	dir, draft := withDraft(t, before)
	replaced, err := Replace(string(dir), draft)
	require.NoError(t, err)
	assert.Equal(t, dir.Path("replaced-3"), replaced)

	dir, draft = withDraft(t, map[string]string{"replaced-1.db-wal": "", "replaced-1/a.db": ""})
	replaced, err = Replace(string(dir), draft)
	require.NoError(t, err)
	assert.Empty(t, replaced)
}

func TestOnlyTheLatestThreeReplacedFoldersAreKept(t *testing.T) {
	older := map[string]string{"a.db": "old", "replaced-1.db-wal": "log", "replaced-2-mine/a.db": "renamed"}
	for _, number := range []string{"2", "8", "9", "10"} {
		older["replaced-"+number+"/a.db"] = number
	}
	dir, draft := withDraft(t, older)
	require.Equal(t, older, restart(t, dir), "a start deletes none")
	_, err := Replace(string(dir), draft)
	require.Error(t, err, "the start has removed the draft")
	require.Equal(t, older, dir.Files(t), "a change that fails deletes none")

	dir, draft = withDraft(t, older)
	_, err = Replace(string(dir), draft)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{
		"a.db": "new", "pictures/lemon": "dog", "new/buttons": "learned", "replaced-1.db-wal": "log", "replaced-2-mine/a.db": "renamed",
		"replaced-9/a.db": "9", "replaced-10/a.db": "10", "replaced-11/a.db": "old",
	}, dir.Files(t))
}
