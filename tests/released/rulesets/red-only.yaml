extends: golf
win: {build-down: {}, along: tableau, if: {only: {color: red}}}
