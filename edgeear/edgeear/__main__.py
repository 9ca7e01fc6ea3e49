from edgeear.cli import main

main()
