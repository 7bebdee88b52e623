package activity

import "tftutor/lessons"

// Lesson returns the lesson of the card in hand, or nil if it has none. It is nil until the card is
// Turned, since the lesson holds the answer.
func (s *CardSitting) Lesson() *lessons.Lesson {
	if !s.turned {
		return nil
	}
	return s.learner.Library.Lesson(s.card.Lesson)
}
