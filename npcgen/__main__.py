from npcgen.cli.main import main

main()
