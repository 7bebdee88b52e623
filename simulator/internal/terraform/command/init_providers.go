package command

import (
	"slices"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/operation"
	"tftutor/simulator/internal/terraform/registry"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
)

func installProviders(r *run, tree *config.Config, stored *state.State) bool {
	readOnly := r.args.Text("lockfile") == "readonly"
	if readOnly && r.args.Bool("upgrade") {
		initRefuses(r, "The -upgrade flag conflicts with -lockfile=readonly.", "An upgrade must write the lock file. Drop one of the two.")
		return false
	}
	previous, diags := r.dir.Locks()
	if r.failed(diags) {
		return false
	}
	if !r.dir.Release.Has(release.InitJSON) {
		r.say("\n")
	}
	r.announce("initializing_provider_plugin_message", "Initializing provider plugins...")
	installer := registry.Installer{Source: mirrorSource(r, r.args.List("plugin-dir")...), Cache: r.dir.ProviderCache(), Upgrade: r.args.Bool("upgrade"), Report: r.progress}
	if shared := r.Env["TF_PLUGIN_CACHE_DIR"]; shared != "" {
		installer.Shared = &registry.Folder{Files: &r.World.Files, Path: r.dir.Path(shared)}
	}
	locks, diags := installer.Install(operation.Requirements(tree, stored), previous)
	switch {
	case r.failed(diags):
		return false
	case locks.Equal(previous):
		return true
	case readOnly && !slices.Equal(registry.Sorted(locks), registry.Sorted(previous)):
		r.add(diag.Error("Provider dependency changes detected", "The configuration needs other providers than the lock file lists, and "+
			"-lockfile=readonly forbids changing it. Run init without that option, and commit the new lock file."))
		return false
	case readOnly:
		r.add(diag.Warning("Provider lock file not updated", "The lock file would have changed, but -lockfile=readonly forbids that."))
		return true
	case len(previous) == 0:
		r.explain("Terraform has created a lock file %s with the provider versions chosen above. Commit it, so that everyone gets the same ones.", registry.LockFileName)
	default:
		r.explain("Terraform has made some changes to the provider selections in %s. Review them, and commit the file.", registry.LockFileName)
	}
	return writeLocks(r, locks)
}

func writeLocks(r *run, locks registry.Locks) bool {
	err := r.dir.Write(registry.LockFileName, locks.String())
	if err != nil {
		r.add(diag.Error("Failed to update dependency lock file", "%s.", err))
	}
	return err == nil
}

func mirrorSource(r *run, folders ...string) registry.Source {
	var source registry.Source
	for _, folder := range folders {
		source.Mirrors = append(source.Mirrors, registry.Folder{Files: &r.World.Files, Path: r.dir.Path(folder)})
	}
	return source
}
