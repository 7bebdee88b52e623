package activity

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"tftutor/progress"
	"tftutor/simulator"
)

// savedSteps is how far undo and redo reach into earlier runs.
const savedSteps = 100

// undoIndex lists a world's saved steps, the oldest first. Each has a key of its own, so a save writes only the new ones.
type undoIndex struct {
	// World is the digest of the saved world that the steps lead to. They would ruin any other.
	World string   `json:"world"`
	Steps []string `json:"steps"`
	// Undone holds the steps for redo.
	Undone []string `json:"undone,omitempty"`
}

func (s *savedWorld) stepKey(digest string) string { return undoPrefix + s.key + ":" + digest }

// readSteps returns the steps on each side of a saved world.
func (s *savedWorld) readSteps(work progress.Work, worldDigest string) simulator.Steps {
	var index undoIndex
	data, _ := work.Get(undoPrefix + s.key)
	if json.Unmarshal(data, &index) != nil || index.World != worldDigest {
		return simulator.Steps{}
	}
	s.stepDigests = map[*simulator.Step]string{}
	return simulator.Steps{Done: s.readChain(work, index.Steps), Undone: s.readChain(work, index.Undone)}
}

// readChain reads steps from the nearest, which is the last, up to one that cannot be read.
func (s *savedWorld) readChain(work progress.Work, digests []string) (steps []*simulator.Step) {
	for _, digest := range slices.Backward(digests) {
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

func (s *savedWorld) writeSteps(work progress.Work, worldDigest string, steps simulator.Steps) error {
	if !s.undoable {
		return nil
	}
	stored, err := work.Keys(s.stepKey(""))
	if err != nil {
		return err
	}
	known, wanted := s.stepDigests, map[string]bool{}
	s.stepDigests = map[*simulator.Step]string{}
	writeChain := func(steps []*simulator.Step) (digests []string, err error) {
		for _, step := range steps[max(len(steps)-savedSteps, 0):] {
			digest := known[step]
			if !slices.Contains(stored, s.stepKey(digest)) {
				if digest, err = s.writeStep(work, step); err != nil {
					return nil, err
				}
			}
			s.stepDigests[step], wanted[s.stepKey(digest)] = digest, true
			digests = append(digests, digest)
		}
		return digests, nil
	}
	done, doneErr := writeChain(steps.Done)
	undone, undoneErr := writeChain(steps.Undone)
	data, err := json.Marshal(undoIndex{worldDigest, done, undone})
	if err := errors.Join(doneErr, undoneErr, err); err != nil {
		return err
	}
	for _, key := range stored {
		if !wanted[key] {
			if err := work.Delete(key); err != nil {
				return err
			}
		}
	}
	return work.Put(undoPrefix+s.key, data)
}

func (s *savedWorld) writeStep(work progress.Work, step *simulator.Step) (digest string, err error) {
	data, err := step.Encode()
	if err != nil {
		return "", err
	}
	digest = digestOf(data)
	return digest, work.Put(s.stepKey(digest), pack(data))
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
