package activity

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"slices"

	"tftutor/progress"
	"tftutor/simulator"
)

// savedSteps is how far undo reaches back into earlier runs.
const savedSteps = 100

// undoIndex lists a world's saved steps, the oldest first. Each has a key of its own, so a save writes only the new ones.
type undoIndex struct {
	// World is the digest of the saved world that the steps lead to. They would ruin any other.
	World string   `json:"world"`
	Steps []string `json:"steps"`
}

func (s *savedWorld) stepKey(digest string) string { return undoPrefix + s.key + ":" + digest }

// readSteps returns the steps behind a saved world, back to the first that cannot be read.
func (s *savedWorld) readSteps(work progress.Work, worldDigest string) (steps []*simulator.Step) {
	var index undoIndex
	data, _ := work.Get(undoPrefix + s.key)
	if json.Unmarshal(data, &index) != nil || index.World != worldDigest {
		return nil
	}
	s.stepDigests = map[*simulator.Step]string{}
	for _, digest := range slices.Backward(index.Steps) {
		packed, _ := work.Get(s.stepKey(digest))
		data := unpack(packed)
		step, err := simulator.DecodeStep(data)
		if err != nil || digestOf(data) != digest {
			break
		}
		steps = append(steps, step)
		s.stepDigests[step] = digest
	}
	slices.Reverse(steps)
	return steps
}

func (s *savedWorld) writeSteps(work progress.Work, worldDigest string, steps []*simulator.Step) error {
	if !s.undoable {
		return nil
	}
	stored, err := work.Keys(s.stepKey(""))
	if err != nil {
		return err
	}
	index, digests := undoIndex{World: worldDigest}, map[*simulator.Step]string{}
	for _, step := range steps[max(len(steps)-savedSteps, 0):] {
		digest := s.stepDigests[step]
		if !slices.Contains(stored, s.stepKey(digest)) {
			data, err := step.Encode()
			if err != nil {
				return err
			}
			digest = digestOf(data)
			if err := work.Put(s.stepKey(digest), pack(data)); err != nil {
				return err
			}
		}
		digests[step] = digest
		index.Steps = append(index.Steps, digest)
	}
	s.stepDigests = digests
	for _, key := range stored {
		if !slices.ContainsFunc(index.Steps, func(digest string) bool { return s.stepKey(digest) == key }) {
			if err := work.Delete(key); err != nil {
				return err
			}
		}
	}
	data, err := json.Marshal(index)
	if err != nil {
		return err
	}
	return work.Put(undoPrefix+s.key, data)
}

// pack compresses a step, which is mostly state and so shrinks to about a tenth.
func pack(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // only a wrong level fails
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// unpack returns what it can. The step's digest tells whether that is all.
func unpack(packed []byte) []byte {
	data, _ := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
	return data
}
