from delvekit.cli import main

main()
