package backend

import (
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// Cloud is what the remote backends need of the clouds in a world.
type Cloud interface {
	// Bucket returns the bucket at SCHEME://NAME, which need not exist. The schemes are s3, gs and az.
	Bucket(w *world.World, scheme, name string) Bucket
	// StorageAccount returns the Azure storage account with this name.
	StorageAccount(w *world.World, name string) (world.Object, bool)
	IsAWSRegion(name string) bool

	// These report whether the environment, or else a backend's settings, hold credentials.
	SignedInToAWS(w *world.World, env map[string]string, settings kit.Object) bool
	SignedInToAzure(w *world.World, env map[string]string, settings kit.Object) bool
	SignedInToGoogle(w *world.World, env map[string]string, credentials string) bool
}

// Bucket is a container in an object store.
type Bucket interface {
	// Record returns the bucket's own cloud object, if it exists.
	Record() (world.Object, bool)
	// ContentType is the type of the cloud objects that it holds, and ID the id of the one under a key.
	ContentType() string
	ID(key string) string
	URL(key string) string

	Keys() []string
	Get(key string) (world.Object, bool)
	Put(key, body string)
	// Delete keeps a version where the bucket does, and Discard never.
	Delete(key string)
	Discard(key string)
}
